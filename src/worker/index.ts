import catalog from "#catalog" with { type: "json" };
import { DEFAULT_LANG } from "../languages/index.ts";
import { createStore, dictionaryAsset } from "../server/create-store.ts";
import { createKvSource } from "./kv-source.ts";
import { createWorker } from "./worker.ts";

export default createWorker(createStore(catalog, createKvSource(dictionaryAsset(catalog, DEFAULT_LANG).packed)));
