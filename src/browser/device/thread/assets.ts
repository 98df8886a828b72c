// Reads the catalog's assets from the device, and fetches those that it lacks.
import type { Asset, DictionaryAsset } from "../../../api/data-store.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { download } from "../download.ts";
import { type Bytes, checkedTable, drop, keep, keptKeys, langOf, readKept } from "../kept.ts";

const isDictionary = (asset: Asset): asset is DictionaryAsset => "words" in asset;

/** A dictionary is downloaded in the compact form and kept in the packed one, which opens at once. */
export const keptForm = (asset: Asset): Asset => (isDictionary(asset) ? asset.packed : asset);

/** Those of the keys that can serve for an asset, the current one first. A dictionary of any release opens. */
export function editionsOf(asset: Asset, keys: readonly string[]): string[] {
  const current = keptForm(asset).key;
  const earlier = keys.filter((key) => key !== current && isDictionary(asset) && langOf(key) === langOf(current));
  return keys.includes(current) ? [current, ...earlier] : earlier;
}

/** The device's best copy. A damaged one is dropped. */
export async function readAsset(asset: Asset): Promise<{ bytes: Bytes; isCurrent: boolean } | undefined> {
  for (const key of editionsOf(asset, await keptKeys())) {
    try {
      const bytes = await checked(asset, (await readKept(key)) ?? new Uint8Array());
      return { bytes, isCurrent: key === keptForm(asset).key };
    } catch {
      await drop(key);
    }
  }
  return undefined;
}

const running = new Map<string, Promise<Bytes>>();

/** Downloads an asset, and keeps it if there is room. Callers that ask meanwhile share the download. */
export function fetchAsset(asset: Asset, onProgress: (received: number) => void): Promise<Bytes> {
  const fetched = running.get(asset.key) ?? fetchAndKeep(asset, onProgress).finally(() => running.delete(asset.key));
  running.set(asset.key, fetched);
  return fetched;
}

async function fetchAndKeep(asset: Asset, onProgress: (received: number) => void): Promise<Bytes> {
  const bytes = await download(asset.key, { open: (sent) => checked(asset, sent), onProgress });
  await keep(keptForm(asset).key, bytes);
  return bytes;
}

/** The bytes as they are kept. Throws if they are damaged: a dictionary has a checksum, and a table's key a hash. */
const checked = async (asset: Asset, bytes: Bytes): Promise<Bytes> =>
  isDictionary(asset) ? Dictionary.fromBytes(bytes).toBytes() : checkedTable(asset.key, bytes);
