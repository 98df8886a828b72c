import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readCatalog } from "../../scripts/build/catalog.ts";
import { DATA } from "../../scripts/paths.ts";
import { Dictionary } from "../../src/index.ts";

export const catalog = readCatalog();

export const bytesOf = (asset) => readFileSync(join(DATA, asset.key));

const loaded = new Map();

/** A dictionary as the build left it. */
export function built(lang) {
  if (!loaded.has(lang)) loaded.set(lang, Dictionary.fromBytes(bytesOf(catalog.dictionaries[lang].packed)));
  return loaded.get(lang);
}
