// Loaded when a page first shows a translation.
import type { Asset } from "../api/data-store.ts";
import { type Meanings, openMeanings } from "../engine/meanings/meanings.ts";
import { CATALOG } from "./device/catalog.ts";
import { dataPath } from "./device/kept.ts";

/** A key names its content, so the service worker or the browser's cache answers every time but the first. */
export async function fetchMeanings(lang: string, into = document.documentElement.lang): Promise<Meanings> {
  const tables = { byName: CATALOG.meanings, read: fetchTable };
  return (await openMeanings(tables, lang, into)) as Meanings;
}

/** An error page is no table, and `Meanings` refuses it. */
async function fetchTable({ key }: Asset): Promise<Uint8Array> {
  const response = await fetch(dataPath(key), { priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}
