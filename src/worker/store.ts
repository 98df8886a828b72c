import catalog from "#catalog" with { type: "json" };
import { DEFAULT_LANG } from "../languages/index.ts";
import { createStore, dictionaryAsset } from "../server/create-store.ts";
import { createKvSource } from "./kv-source.ts";

/** The isolate's dictionaries, which its requests and its tables share. */
export const store = createStore(catalog, createKvSource(dictionaryAsset(catalog, DEFAULT_LANG).packed));
