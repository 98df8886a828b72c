// Loaded when a page first shows a translation.
import type { Asset } from "../api/data-store.ts";
import { Meanings } from "../engine/meanings/meanings.ts";
import { type Pair, pairOf } from "../engine/meanings/table-names.ts";
import { CATALOG } from "./device/catalog.ts";
import { dataPath } from "./device/kept.ts";

/** A key names its content, so the service worker or the browser's cache answers every time but the first. */
export async function fetchMeanings(lang: string): Promise<Meanings> {
  const { forms, translations, into } = pairOf(CATALOG.meanings, lang, document.documentElement.lang) as Pair<Asset>;
  const [formBytes, translationBytes] = await Promise.all([
    fetchTable(forms),
    Promise.all(translations.map(fetchTable)),
  ]);
  return new Meanings({ forms: formBytes, translations: translationBytes, into });
}

/** An error page is no table, and `Meanings` refuses it. */
async function fetchTable({ key }: Asset): Promise<Uint8Array> {
  const response = await fetch(dataPath(key), { priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}
