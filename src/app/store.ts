import type { Dictionary } from "../lexicon/dictionary.ts";

/** One built data file. */
export interface Asset {
  /** Its KV key and its name under `/data/`. It holds the format version and the start of the hash. */
  readonly key: string;
  readonly sha256: string;
  readonly bytes: number;
}

export interface DictionaryAsset extends Asset {
  /** What the language menu calls it. */
  readonly name: string;
  readonly words: number;
}

/** The data that a build made. The Worker and the service worker are bundled with it, so code and data agree. */
export interface Catalog {
  /** By `lang`: the built-in languages and the operator's lists. */
  readonly dictionaries: Readonly<Record<string, DictionaryAsset>>;
  /** By shard name. */
  readonly meanings: Readonly<Record<string, Asset>>;
}

/** Fetches an asset's bytes from wherever this runtime keeps them: KV, the browser's cache. Null if it is missing. */
export type ReadAsset = (asset: Asset) => Promise<ArrayBuffer | null>;

/** What the app needs from its host. Faults reject with a `dictionary-unavailable` refusal. */
export interface Store {
  readonly catalog: Catalog;
  dictionary(lang: string): Promise<Dictionary>;
  /** An asset's bytes, checked against its hash. */
  bytes(asset: Asset): Promise<Uint8Array>;
}
