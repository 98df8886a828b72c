// A language on the device is its dictionary, and its meanings for this reader.

import type { Asset } from "../../../api/data-store.ts";
import { meaningAssets } from "../../../api/meanings.ts";
import { dictionaryAsset } from "../../../server/create-store.ts";
import { READERS } from "../../../texts/readers.ts";
import type { Progress, StoredLanguage } from "../../../ui/device.ts";
import { drop, keptKeys } from "../kept.ts";
import { bestEditionsOf, CATALOG, editionsOf, fetchAsset, keptForm, readAsset } from "./assets.ts";
import type { Bytes } from "./download.ts";

/** The page names its worker after its reader. */
const READER = self.name;

const sizeOf = (assets: readonly Asset[]) => assets.reduce((sum, { bytes }) => sum + bytes, 0);

const assetsOf = (lang: string, reader: string) => [
  dictionaryAsset(CATALOG, lang),
  ...meaningAssets(CATALOG, lang, reader),
];

const forAnyReader = (lang: string) => [...new Set(READERS.flatMap((reader) => assetsOf(lang, reader)))];

function report(lang: string, progress: Progress): void {
  postMessage({ lang, progress });
}

function fetchWords(lang: string): Promise<Bytes> {
  const asset = dictionaryAsset(CATALOG, lang);
  report(lang, { part: "words", share: 0 });
  return fetchAsset(asset, (received) => report(lang, { part: "words", share: received / asset.bytes }));
}

/** A packed dictionary. An earlier release's serves until `fetchLanguage` has replaced it. */
export async function readDictionary(lang: string): Promise<Bytes> {
  return (await readAsset(dictionaryAsset(CATALOG, lang)))?.bytes ?? fetchWords(lang);
}

/** Fetches what the device lacks of a language, the words first. Rejects if it cannot keep them all. */
export async function fetchLanguage(lang: string): Promise<void> {
  const { key } = keptForm(dictionaryAsset(CATALOG, lang));
  const before = await keptKeys();
  if (!before.includes(key)) await fetchWords(lang);
  await requireKept(key);
  const missing = meaningAssets(CATALOG, lang, READER).filter(({ key }) => !before.includes(key));
  for (const [index, asset] of missing.entries()) {
    const done = sizeOf(missing.slice(0, index));
    const onProgress = (received: number) =>
      report(lang, { part: "meanings", share: (done + received) / sizeOf(missing) });
    onProgress(0);
    await fetchAsset(asset, onProgress);
    await requireKept(asset.key);
  }
}

async function requireKept(key: string): Promise<void> {
  if (!(await keptKeys()).includes(key)) throw new DOMException(`No room for ${key}.`, "QuotaExceededError");
}

export async function removeLanguage(lang: string): Promise<void> {
  const keys = await keptKeys();
  await Promise.all(forAnyReader(lang).flatMap((asset) => editionsOf(asset, keys).map(drop)));
}

/** Drops the data that this release has no use for. An earlier edition stays until the current one has come. */
export async function tidy(): Promise<void> {
  const keys = await keptKeys();
  const inUse = Object.keys(CATALOG.dictionaries)
    .flatMap(forAnyReader)
    .flatMap((asset) => bestEditionsOf(asset, keys));
  for (const key of keys) if (!inUse.includes(key)) await drop(key);
}

export async function listLanguages(): Promise<Record<string, StoredLanguage>> {
  const keys = await keptKeys();
  const isKept = (asset: Asset) => editionsOf(asset, keys).length > 0;
  const describe = (lang: string): StoredLanguage => ({
    bytes: sizeOf(forAnyReader(lang).filter(isKept).map(keptForm)),
    isWhole: assetsOf(lang, READER).every(isKept),
  });
  return Object.fromEntries(Object.keys(CATALOG.dictionaries).map((lang) => [lang, describe(lang)]));
}
