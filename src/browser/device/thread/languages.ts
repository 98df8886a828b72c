// A language on the device is its dictionary, and its meanings for this reader.
import { type Asset, dictionaryAsset } from "../../../api/data-store.ts";
import { meaningAssets } from "../../../api/meanings.ts";
import { READERS } from "../../../texts/readers.ts";
import type { Progress, StoredLanguage } from "../../../ui/device.ts";
import { CATALOG } from "../catalog.ts";
import { type Bytes, drop, keptKeys, langOf } from "../kept.ts";
import { editionsOf, fetchAsset, keptForm, readAsset } from "./assets.ts";

/** The page names its thread after its reader. */
const READER = self.name;

const sizeOf = (assets: readonly Asset[]) => assets.reduce((sum, { bytes }) => sum + bytes, 0);

const assetsOf = (lang: string, reader: string) => [
  dictionaryAsset(CATALOG, lang),
  ...meaningAssets(CATALOG, lang, reader),
];

const forAnyReader = (lang: string) => READERS.flatMap((reader) => assetsOf(lang, reader));

/** Fetches one of a language's assets, and tells the page how far that and the others of its `batch` have come. */
export function fetchReported(lang: string, asset: Asset, batch: readonly Asset[] = [asset]): Promise<Bytes> {
  const part = asset === dictionaryAsset(CATALOG, lang) ? "words" : "meanings";
  const done = sizeOf(batch.slice(0, batch.indexOf(asset)));
  const report = (received: number) =>
    postMessage({ lang, progress: { part, share: (done + received) / sizeOf(batch) } satisfies Progress });
  report(0);
  return fetchAsset(asset, report);
}

/** A packed dictionary. An earlier release's serves until `fetchLanguage` has replaced it. */
export async function readDictionary(lang: string): Promise<Bytes> {
  const asset = dictionaryAsset(CATALOG, lang);
  return (await readAsset(asset))?.bytes ?? fetchReported(lang, asset);
}

/** Fetches what the device lacks of a language, the words first. Rejects if it cannot keep them all. */
export async function fetchLanguage(lang: string): Promise<void> {
  const isKept = async (asset: Asset) => (await keptKeys()).includes(keptForm(asset).key);
  for (const batch of [[dictionaryAsset(CATALOG, lang)], meaningAssets(CATALOG, lang, READER)]) {
    for (const asset of batch) {
      if (await isKept(asset)) continue;
      await fetchReported(lang, asset, batch);
      if (!(await isKept(asset))) throw new DOMException(`No room for ${asset.key}.`, "QuotaExceededError");
    }
  }
}

/** A table that another language on the device needs stays. */
export async function removeLanguage(lang: string): Promise<void> {
  const keys = await keptKeys();
  const others = Object.keys(CATALOG.dictionaries).filter((each) => each !== lang && keys.map(langOf).includes(each));
  const needed = new Set(others.flatMap(forAnyReader));
  const own = new Set(forAnyReader(lang).filter((asset) => !needed.has(asset)));
  await Promise.all([...own].flatMap((asset) => editionsOf(asset, keys).map(drop)));
}

export async function listLanguages(): Promise<Record<string, StoredLanguage>> {
  const keys = await keptKeys();
  const isKept = (asset: Asset) => editionsOf(asset, keys).length > 0;
  function describe(lang: string): StoredLanguage {
    const assets = assetsOf(lang, READER);
    const kept = assets.every(isKept) ? "whole" : isKept(dictionaryAsset(CATALOG, lang)) ? "wordsOnly" : undefined;
    return { bytes: sizeOf(assets.map(keptForm)), kept };
  }
  return Object.fromEntries(Object.keys(CATALOG.dictionaries).map((lang) => [lang, describe(lang)]));
}
