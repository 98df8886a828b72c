// Loaded when a page first shows a translation.
import { Meanings } from "../engine/meanings/meanings.ts";
import { type Pair, pairOf } from "../engine/meanings/table-names.ts";

/** The keys by table name, from the build. They come as JSON, since esbuild would put an object in the first load. */
declare const MEANING_KEYS: string;

/** A key names its content, so the service worker or the browser's cache answers every time but the first. */
export async function fetchMeanings(lang: string): Promise<Meanings> {
  const { forms, translations, into } = pairOf<string>(
    JSON.parse(MEANING_KEYS),
    lang,
    document.documentElement.lang,
  ) as Pair<string>;
  const [formBytes, translationBytes] = await Promise.all([
    fetchTable(forms),
    Promise.all(translations.map(fetchTable)),
  ]);
  return new Meanings({ forms: formBytes, translations: translationBytes, into });
}

/** An error page is no table, and `Meanings` refuses it. */
async function fetchTable(key: string): Promise<Uint8Array> {
  const response = await fetch(`/data/${key}`, { priority: "low" });
  return new Uint8Array(await response.arrayBuffer());
}
