import type { Dictionary } from "../engine/lexicon/dictionary.ts";
import { Refusal } from "../refusal.ts";
import { dictionaryKey } from "./catalog.ts";

const loads = new Map<string, Promise<Dictionary>>();

/** A built dictionary, for searches inside the page. A load that failed is tried afresh by the next call. */
export function loadDictionary(lang: string): Promise<Dictionary> {
  const load =
    loads.get(lang) ??
    download(lang, "default")
      // The browser's own cache may hold a damaged copy.
      .catch(() => download(lang, "reload"))
      .catch(() => {
        loads.delete(lang);
        throw new Refusal("dictionary-unavailable", (texts) => texts.damaged);
      });
  loads.set(lang, load);
  return load;
}

async function download(lang: string, cache: RequestCache): Promise<Dictionary> {
  const response = await fetch(`/data/${dictionaryKey(lang)}`, { cache });
  const bytes = await response.arrayBuffer();
  // After the download has shown that there is a way through: a browser never retries an import that failed.
  const { Dictionary } = await import("../engine/lexicon/dictionary.ts");
  return Dictionary.fromBytes(bytes);
}
