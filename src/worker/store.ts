import catalog from "#catalog" with { type: "json" };
import type { Catalog } from "../api/data-store.ts";
import { LANGUAGES } from "../languages/index.ts";
import { createStore } from "../server/create-store.ts";
import { withStaticMeanings } from "./asset-source.ts";
import { createKvSource } from "./kv-source.ts";

const { dictionaries }: Catalog = catalog;
const kv = createKvSource(LANGUAGES.flatMap(({ code }) => dictionaries[code]?.packed ?? []));

/** The isolate's dictionaries and meanings, which its requests and its tables share. */
export const store = createStore(catalog, withStaticMeanings(kv, catalog));
