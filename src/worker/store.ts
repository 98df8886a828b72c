import catalog from "#catalog" with { type: "json" };
import { LANGUAGES } from "../languages/index.ts";
import { createStore, dictionaryAsset } from "../server/create-store.ts";
import { withStaticMeanings } from "./asset-source.ts";
import { createKvSource } from "./kv-source.ts";

const kv = createKvSource(LANGUAGES.flatMap(({ code }) => dictionaryAsset(catalog, code).packed ?? []));

/** The isolate's dictionaries and meanings, which its requests and its tables share. */
export const store = createStore(catalog, withStaticMeanings(kv, catalog));
