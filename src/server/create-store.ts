import { type Asset, type Catalog, type DataStore, dictionaryAsset } from "../api/data-store.ts";
import { HttpRefusal } from "../api/problem.ts";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { HTTP_TEXTS } from "../texts/http.ts";

/** Half of a Worker's 128 MB. The rest is for the requests under way. */
const MAX_KEPT_BYTES = 64_000_000;

/** Where the assets lie: KV, or the static files. */
export interface AssetSource {
  /** Null if the asset is missing. */
  read(asset: Asset): Promise<ArrayBuffer | Uint8Array<ArrayBuffer> | null>;
  /** Lets the store check an asset by its CRC-32, if it has one, in place of its hash. */
  crc32?(bytes: Uint8Array<ArrayBuffer>): Promise<number>;
  /** Lets a load outlive the request that began it, since other requests may be waiting for it. */
  keepAlive?(load: Promise<unknown>): void;
  /** How long to wait for another request's load, in case it died with that request. By default, for ever. */
  patienceMs?: number;
}

interface Loaded {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly dictionary: Dictionary | undefined;
  lastUsed: number;
}

/** A store that reads each asset once, checks it, and keeps the most recently used ones. A fault is never kept. */
export function createStore(catalog: Catalog, source: AssetSource, maxBytes = MAX_KEPT_BYTES): DataStore {
  const kept = new Map<string, Loaded>();
  const loading = new Map<string, Promise<Loaded>>();
  const dictionaryKeys = new Set(Object.values(catalog.dictionaries).map(({ packed }) => packed.key));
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
      total += each.bytes.buffer.byteLength;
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
    texts: (reader) => HTTP_TEXTS[reader],
    async dictionary(lang) {
      const asset = dictionaryAsset(catalog, lang).packed;
      return (recall(asset) ?? (await loadOnce(asset))).dictionary as Dictionary;
    },
    async bytes(asset) {
      return (recall(asset) ?? (await loadOnce(asset))).bytes;
    },
  };
}

async function readChecked(source: AssetSource, asset: Asset, isDictionary: boolean): Promise<Loaded> {
  const value = await source.read(asset);
  if (!value) throw new Error("it is missing");
  const bytes = ArrayBuffer.isView(value) ? value : new Uint8Array(value);
  await verify(source, asset, bytes);
  return { bytes, dictionary: isDictionary ? Dictionary.fromBytes(bytes, { verified: true }) : undefined, lastUsed: 0 };
}

/** Throws if the bytes are not the asset's. */
async function verify(source: AssetSource, asset: Asset, bytes: Uint8Array<ArrayBuffer>): Promise<void> {
  if (bytes.length !== asset.bytes) throw new Error(`it has ${bytes.length} bytes instead of ${asset.bytes}`);
  const isSound =
    source.crc32 && asset.crc32 !== undefined
      ? (await source.crc32(bytes)) === asset.crc32
      : (await sha256(bytes)) === asset.sha256;
  if (!isSound) throw new Error("it does not match its checksum");
}

async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** What the promise gives, or undefined once the time is up. */
function within<Value>(ms: number | undefined, promise: Promise<Value>): Promise<Value | undefined> {
  if (ms === undefined) return promise;
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
