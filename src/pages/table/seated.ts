export { Playing } from "./playing.tsx";
export { Results } from "./results.tsx";
