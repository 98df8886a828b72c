import { store } from "./store.ts";
import { createWorker } from "./worker.ts";

export { TableObject } from "./tables/table-object.ts";

export default createWorker(store);
