import type { Asset, Catalog, DataStore, DictionaryAsset } from "../api/data-store.ts";
import { HttpRefusal } from "../api/problem.ts";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { excerpt } from "../engine/typed-text.ts";
import { Refusal } from "../refusal.ts";

/** Half of a Worker's 128 MB. The rest is for the requests under way. */
const MAX_KEPT_BYTES = 64_000_000;

/** Where a runtime keeps the assets: KV, or the browser's cache. */
export interface AssetSource {
  /** Null if the asset is missing. */
  read(asset: Asset): Promise<ArrayBuffer | Uint8Array<ArrayBuffer> | null>;
  /** Lets the store check an asset by its CRC-32, if it has one, in place of its hash. */
  crc32?(bytes: Uint8Array<ArrayBuffer>): Promise<number>;
  /** Drops a copy that failed its check. The store then reads once more. */
  discard?(asset: Asset): Promise<unknown>;
  /** Lets a load outlive the request that began it, since other requests may be waiting for it. */
  keepAlive?(load: Promise<unknown>): void;
  /** How long to wait for another request's load, in case it died with that request. By default, for ever. */
  patienceMs?: number;
  /** Dictionaries are read in the packed form, which is larger but needs no expanding. */
  prefersPacked?: boolean;
}

interface Loaded {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly dictionary: Dictionary | undefined;
  /** The memory that both take. */
  readonly size: number;
  lastUsed: number;
}

/** A store that reads each asset once, checks it, and keeps the most recently used ones. A fault is never kept. */
export function createStore(catalog: Catalog, source: AssetSource, maxBytes = MAX_KEPT_BYTES): DataStore {
  const kept = new Map<string, Loaded>();
  const loading = new Map<string, Promise<Loaded>>();
  const searched = (asset: DictionaryAsset) => (source.prefersPacked && asset.packed) || asset;
  const dictionaryKeys = new Set(Object.values(catalog.dictionaries).map((asset) => searched(asset).key));
  let clock = 0;

  function recall(asset: Asset): Loaded | undefined {
    const loaded = kept.get(asset.key);
    if (loaded) loaded.lastUsed = ++clock;
    return loaded;
  }

  function keep(asset: Asset, loaded: Loaded): void {
    loaded.lastUsed = ++clock;
    kept.set(asset.key, loaded);
    let total = 0;
    for (const [key, each] of [...kept].sort(([, a], [, b]) => b.lastUsed - a.lastUsed)) {
      total += each.size;
      if (total > maxBytes && each !== loaded) kept.delete(key);
    }
  }

  async function load(asset: Asset): Promise<Loaded> {
    try {
      const loaded = await readChecked(source, asset, dictionaryKeys.has(asset.key));
      keep(asset, loaded);
      return loaded;
    } catch (error) {
      console.error(`Cannot load ${asset.key}: ${error instanceof Error ? error.message : error}`);
      throw new HttpRefusal("dictionary-unavailable", (texts) => texts.unavailable);
    }
  }

  async function loadOnce(asset: Asset): Promise<Loaded> {
    const running = loading.get(asset.key);
    if (running) {
      const loaded = await within(source.patienceMs, running);
      if (loaded) return loaded;
      if (loading.get(asset.key) === running) loading.delete(asset.key);
      return recall(asset) ?? loadOnce(asset);
    }
    const started = load(asset);
    loading.set(asset.key, started);
    const finish = () => loading.get(asset.key) === started && loading.delete(asset.key);
    const finished = started.then(finish, finish);
    source.keepAlive?.(finished);
    return started;
  }

  return {
    catalog,
    async dictionary(lang) {
      const asset = searched(dictionaryAsset(catalog, lang));
      return (recall(asset) ?? (await loadOnce(asset))).dictionary as Dictionary;
    },
    async bytes(asset) {
      return (recall(asset) ?? (await loadOnce(asset))).bytes;
    },
  };
}

/** Refuses a `lang` that the catalog lacks. */
export function dictionaryAsset({ dictionaries }: Catalog, lang: string): DictionaryAsset {
  const asset = Object.hasOwn(dictionaries, lang) && dictionaries[lang];
  if (asset) return asset;
  const known = Object.keys(dictionaries).join(", ");
  throw new Refusal("unknown-language", (texts) => texts.unknownLanguage({ lang: excerpt(lang), known }));
}

async function readChecked(source: AssetSource, asset: Asset, isDictionary: boolean): Promise<Loaded> {
  for (let isRetry = false; ; isRetry = true) {
    const value = await source.read(asset);
    if (!value) throw new Error("it is missing");
    try {
      const bytes = ArrayBuffer.isView(value) ? value : new Uint8Array(value);
      const verified = await verify(source, asset, bytes);
      const dictionary = isDictionary ? Dictionary.fromBytes(bytes, { verified }) : undefined;
      const expanded = dictionary && dictionary.automaton.buffer !== bytes.buffer ? dictionary.byteLength : 0;
      return { bytes, dictionary, size: bytes.buffer.byteLength + expanded, lastUsed: 0 };
    } catch (error) {
      await source.discard?.(asset);
      if (isRetry || !source.discard) throw error;
    }
  }
}

/** Throws if the bytes are not the asset's. False when there is no way to hash them, as on a plain-HTTP page. */
async function verify(source: AssetSource, asset: Asset, bytes: Uint8Array<ArrayBuffer>): Promise<boolean> {
  if (bytes.length !== asset.bytes) throw new Error(`it has ${bytes.length} bytes instead of ${asset.bytes}`);
  if (source.crc32 && asset.crc32 !== undefined) {
    if ((await source.crc32(bytes)) !== asset.crc32) throw new Error("it does not match its checksum");
    return true;
  }
  if (!crypto.subtle) return false;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const sha256 = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  if (sha256 !== asset.sha256) throw new Error("it does not match its hash");
  return true;
}

/** What the promise gives, or undefined once the time is up. */
function within<Value>(ms: number | undefined, promise: Promise<Value>): Promise<Value | undefined> {
  if (ms === undefined) return promise;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
