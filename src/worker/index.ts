import catalog from "#catalog" with { type: "json" };
import { createStore, dictionaryAsset } from "../app/create-store.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import { createKvSource } from "./kv-source.ts";
import { createWorker } from "./worker.ts";

export default createWorker(createStore(catalog, createKvSource(dictionaryAsset(catalog, DEFAULT_LANG))));
