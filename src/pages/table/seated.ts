export { Playing } from "./playing/playing.tsx";
export { Results } from "./results.tsx";
