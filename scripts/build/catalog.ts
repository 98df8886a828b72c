import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { FORMAT_VERSION } from "../../src/engine/lexicon/sections.ts";
import { type Asset, type Catalog, type DictionaryAsset, dictionaryAssets } from "../../src/server/store.ts";
import { CATALOG, DATA } from "../paths.ts";
import { dictionaryFolder } from "./data-steps.ts";
import { sha256, writeWhole } from "./files.ts";
import { listMeanings } from "./meanings-step.ts";
import { readCompact, readDictionary } from "./packed-dictionary.ts";

/** Files each piece of built data under its key, and lists them all. `names` holds each `lang` with its menu name. */
export function writeCatalog(names: ReadonlyMap<string, string>): void {
  const dictionaries: Record<string, DictionaryAsset> = {};
  for (const [lang, name] of names) {
    const dictionary = readDictionary(dictionaryFolder(lang));
    const compact = writeAsset(`compact-v${FORMAT_VERSION}-${lang}`, readCompact(dictionaryFolder(lang)));
    const bytes = dictionary.toBytes();
    const packed = { ...writeAsset(`dictionary-v${FORMAT_VERSION}-${lang}`, bytes), crc32: crc32(bytes) };
    dictionaries[lang] = { ...compact, name, words: dictionary.size, packed };
  }

  const catalog: Catalog = { dictionaries, meanings: listMeanings() };
  writeWhole(CATALOG, `${JSON.stringify(catalog, null, 2)}\n`);
  const keys = new Set(dictionaryAssets(catalog).map((asset) => asset.key));
  for (const file of readdirSync(DATA)) if (!keys.has(file)) rmSync(join(DATA, file), { recursive: true });
}

export const readCatalog = (): Catalog => JSON.parse(readFileSync(CATALOG, "utf8"));

function writeAsset(name: string, bytes: Uint8Array): Asset {
  const hash = sha256(bytes);
  const key = `${name}-${hash.slice(0, 16)}`;
  writeWhole(join(DATA, key), bytes);
  return { key, sha256: hash, bytes: bytes.length };
}
