// Files each dictionary and table of meanings under a key that holds its version and hash, and lists them in the catalog.
import { join } from "node:path";
import { crc32 } from "node:zlib";
import type { Asset, Catalog, DictionaryAsset } from "../../../src/api/data-store.ts";
import { Dictionary } from "../../../src/engine/lexicon/dictionary.ts";
import { FORMAT_VERSION } from "../../../src/engine/lexicon/sections.ts";
import { MEANINGS_VERSION } from "../../../src/engine/meanings/sorted-table.ts";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { addedLangs, readAddedList } from "../../lists/added-lists.ts";
import { readTable, tableNames } from "../../meanings/table-files.ts";
import { CATALOG, DATA, MEANINGS } from "../../paths.ts";
import { readCompactWords } from "../../words/committed.ts";
import { sha256, writeWhole } from "../files.ts";

function writeAsset(folder: string, name: string, bytes: Uint8Array, ending = ""): Asset {
  const hash = sha256(bytes);
  const key = `${name}-${hash.slice(0, 16)}${ending}`;
  writeWhole(join(folder, key), bytes);
  return { key, sha256: hash, bytes: bytes.length };
}

/** For an asset that a request waits for. */
const writeWithCrc: typeof writeAsset = (folder, name, bytes, ending) => ({
  ...writeAsset(folder, name, bytes, ending),
  crc32: crc32(bytes),
});

/** Phones download the compact form as a static file, and the Worker reads the packed one. KV gets both. */
function writeDictionary(lang: string, name: string, compact: Uint8Array): [string, DictionaryAsset] {
  const compactName = `compact-v${FORMAT_VERSION}-${lang}`;
  writeAsset(MEANINGS, compactName, compact);
  const dictionary = Dictionary.fromBytes(compact);
  const packed = writeWithCrc(DATA, `dictionary-v${FORMAT_VERSION}-${lang}`, dictionary.toBytes());
  return [lang, { ...writeAsset(DATA, compactName, compact), name, words: dictionary.size, packed }];
}

function writeAddedList(lang: string) {
  const { name, words, fold } = readAddedList(lang);
  return writeDictionary(lang, name, Dictionary.fromWords(words, { lang: fold }).toBytes({ compact: true }));
}

/** Cloudflare compresses a static file only if its ending gives it a type such as text. */
const writeTable = (name: string) =>
  writeWithCrc(MEANINGS, `meanings-v${MEANINGS_VERSION}-${name}`, readTable(name), ".txt");

const builtIn = LANGUAGES.map(({ code, name }) => writeDictionary(code, name, readCompactWords(code)));
const catalog: Catalog = {
  dictionaries: Object.fromEntries([...builtIn, ...addedLangs().map(writeAddedList)]),
  meanings: Object.fromEntries(tableNames().map((name) => [name, writeTable(name)])),
};
writeWhole(CATALOG, `${JSON.stringify(catalog, null, 2)}\n`);
