// Reads the catalog's assets from the device, and fetches those that it lacks.
import catalog from "#catalog" with { type: "json" };
import type { Asset, Catalog, DictionaryAsset } from "../../../api/data-store.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { drop, familyOf, hashOf, keep, keptKeys, readKept } from "../kept.ts";
import { type Bytes, download } from "./download.ts";

export const CATALOG: Catalog = catalog;

const isDictionary = (asset: Asset): asset is DictionaryAsset => "words" in asset;

/** A dictionary is downloaded in the compact form and kept in the packed one, which opens at once. */
export const keptForm = (asset: Asset): Asset => (isDictionary(asset) && asset.packed) || asset;

export const editionsOf = (asset: Asset, keys: readonly string[]) =>
  keys.filter((key) => familyOf(key) === familyOf(keptForm(asset).key));

/** The current edition if the device has it, or else those of other releases. */
export function bestEditionsOf(asset: Asset, keys: readonly string[]): string[] {
  const current = keptForm(asset).key;
  return keys.includes(current) ? [current] : editionsOf(asset, keys);
}

/** The device's copy, or failing that another release's edition. A damaged one is dropped. */
export async function readAsset(asset: Asset): Promise<{ bytes: Bytes; isCurrent: boolean } | undefined> {
  const current = keptForm(asset).key;
  for (const key of bestEditionsOf(asset, await keptKeys())) {
    try {
      const bytes = await checked(asset, key, new Uint8Array((await readKept(key)) ?? []));
      return { bytes, isCurrent: key === current };
    } catch {
      await drop(key);
    }
  }
  return undefined;
}

const running = new Map<string, Promise<Bytes>>();

/** Downloads an asset, and keeps it if there is room. Callers that ask meanwhile share the download. */
export function fetchAsset(asset: Asset, onProgress: (received: number) => void): Promise<Bytes> {
  const fetched = running.get(asset.key) ?? replace(asset, onProgress).finally(() => running.delete(asset.key));
  running.set(asset.key, fetched);
  return fetched;
}

async function replace(asset: Asset, onProgress: (received: number) => void): Promise<Bytes> {
  const open = (sent: Bytes) => checked(asset, asset.key, sent);
  const bytes = await download(asset.key, { open, onProgress });
  const current = keptForm(asset).key;
  if (await keep(current, bytes)) {
    for (const key of editionsOf(asset, await keptKeys())) if (key !== current) await drop(key);
  }
  return bytes;
}

/** The bytes as they are kept. Throws if they are damaged: a dictionary has a checksum, and other keys have a hash. */
async function checked(asset: Asset, key: string, bytes: Bytes): Promise<Bytes> {
  if (isDictionary(asset)) return Dictionary.fromBytes(bytes).toBytes();
  const start = new DataView(await crypto.subtle.digest("SHA-256", bytes)).getBigUint64(0);
  if (start !== BigInt(`0x${hashOf(key)}`)) throw new Error(`${key} does not match its hash.`);
  return bytes;
}
