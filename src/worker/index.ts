import catalog from "#catalog" with { type: "json" };
import { createStore } from "../app/create-store.ts";
import { kvSource } from "./kv-source.ts";
import { createWorker } from "./worker.ts";

export default createWorker(createStore(catalog, kvSource));
