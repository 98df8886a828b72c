import type { Dictionary } from "../../lexicon/dictionary.ts";
import { Refusal } from "../../refusal.ts";
import { loadDictionary } from "../shared/dictionary.ts";

/**
 * A dictionary and the code that searches it, which is of no use before and so stays out of the first load. The code
 * comes second because a browser never retries a failed import: by then the network or the cache has answered once.
 */
export async function loadWithWords<Code>(lang: string, load: () => Promise<Code>): Promise<[Dictionary, Code]> {
  const dictionary = await loadDictionary(lang);
  const code = await load().catch(() => {
    throw new Refusal("dictionary-unavailable", (texts) => texts.damaged);
  });
  return [dictionary, code];
}
