import { type Meanings, type MeaningTables, openMeanings } from "../engine/meanings/meanings.ts";
import { ENGLISH, pairOf, tablesOf } from "../engine/meanings/table-names.ts";
import type { Asset, Catalog, DataStore } from "./data-store.ts";
import { HttpRefusal } from "./problem.ts";

/** A store's tables of meanings. A fault names the meanings, since the dictionary may be fine. */
export function meaningTables(store: DataStore): MeaningTables<Asset> {
  const refuse = () => {
    throw new HttpRefusal("dictionary-unavailable", (texts) => texts.meaningsUnavailable);
  };
  return { byName: store.catalog.meanings, read: (asset) => store.bytes(asset).catch(refuse) };
}

/** For a page that shows translations beside its words, and goes on without them after a fault. */
export async function meaningsIfAny(store: DataStore, lang: string | undefined, reader: string) {
  if (lang === reader) return undefined;
  return openMeanings(meaningTables(store), lang, reader).catch((): Meanings | undefined => undefined);
}

/** What a device keeps so that a reader has a language's meanings offline, the most useful first. */
export function meaningAssets({ meanings }: Catalog, lang: string, reader: string): Asset[] {
  const pair = pairOf(meanings, lang, reader);
  const senses = Object.entries(meanings).flatMap(([name, asset]) => (name.startsWith("senses-") ? [asset] : []));
  return pair ? [...tablesOf(pair), ...(lang === ENGLISH ? senses : [])] : [];
}
