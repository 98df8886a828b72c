export { readCommitted } from "../words/committed.ts";
