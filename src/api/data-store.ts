import type { Dictionary } from "../engine/lexicon/dictionary.ts";
import { excerpt } from "../engine/typed-text.ts";
import { Refusal } from "../refusal.ts";
import type { HttpTexts } from "../texts/http.ts";
import type { Reader } from "../texts/readers.ts";

/** One built data file. */
export interface Asset {
  /** Its name under `/data/`, and a dictionary's KV key. It holds the format version and the start of the hash. */
  readonly key: string;
  readonly sha256: string;
  readonly bytes: number;
  /** Present where a request would wait for the check: it takes a sixth of the time of the hash. */
  readonly crc32?: number;
}

/** A dictionary as it is downloaded: in the compact form. */
export interface DictionaryAsset extends Asset {
  /** What the language menu calls it. */
  readonly name: string;
  readonly words: number;
  /** The same words in the packed form, which is larger but opens at once. */
  readonly packed: Asset;
}

/** The data that a build made. The Worker and the pages are bundled with it. */
export interface Catalog {
  /** By `lang`: the built-in languages and the operator's lists. */
  readonly dictionaries: Readonly<Record<string, DictionaryAsset>>;
  /** By table name. They are static files, and not in KV. */
  readonly meanings: Readonly<Record<string, Asset>>;
}

/** What an answer needs from the server or the device. Faults reject with a `dictionary-unavailable` refusal. */
export interface DataStore {
  readonly catalog: Catalog;
  texts(reader: Reader): HttpTexts;
  /** Rejects with `unknown-language` when the catalog has no such `lang`. */
  dictionary(lang: string): Promise<Dictionary>;
  /** An asset's bytes, checked against its hash. */
  bytes(asset: Asset): Promise<Uint8Array<ArrayBuffer>>;
}

/** Refuses a `lang` that the catalog lacks. */
export function dictionaryAsset({ dictionaries }: Catalog, lang: string): DictionaryAsset {
  const asset = Object.hasOwn(dictionaries, lang) && dictionaries[lang];
  if (asset) return asset;
  const known = Object.keys(dictionaries).join(", ");
  throw new Refusal("unknown-language", (texts) => texts.unknownLanguage({ lang: excerpt(lang), known }));
}

/** What KV holds: each dictionary in both forms. */
export function dictionaryAssets({ dictionaries }: Catalog): Asset[] {
  return Object.values(dictionaries).flatMap((asset) => [asset, asset.packed]);
}
