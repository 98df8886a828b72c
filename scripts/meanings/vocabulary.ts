// Which of a dictionary's words get a meaning. A pair of languages has room for the everyday words and some of the rest.
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { sha256 } from "../build/files.ts";
import { zipfOf } from "./sources/frequencies.ts";
import { kept } from "./sources/source.ts";

const MAX_WORDS = 40_000;

/** Boards mostly hold short words, so each letter short of this counts for as much as being five times as frequent. */
const LONG_WORD = 8;
const ZIPF_A_LETTER = 0.7;

export interface Wanted {
  /** As tiles spell it. */
  readonly word: string;
  readonly spellings: readonly string[];
  readonly isEveryday: boolean;
}

/** The everyday words, and then those that a player is likeliest to meet. None is offensive. */
export function vocabularyOf(lang: string, dictionary: Dictionary): Wanted[] {
  const words = kept(`vocabulary-${lang}-${sha256(dictionary.toBytes()).slice(0, 8)}`, () => {
    const ranked: [rank: number, Wanted][] = [];
    for (const word of dictionary) {
      const { common = false, offensive, spellings = [word] } = dictionary.lookup(word) ?? {};
      const zipf = Math.max(...spellings.map((spelling) => zipfOf(lang, spelling)));
      const rank = zipf + ZIPF_A_LETTER * Math.max(0, LONG_WORD - word.length) + (common ? 100 : 0);
      if (!offensive && rank > 1) ranked.push([rank, { word, spellings, isEveryday: common }]);
    }
    const best = ranked.sort(([a], [b]) => b - a).slice(0, MAX_WORDS);
    return best.map(([, wanted]) => wanted);
  });
  return words.slice(0, MAX_WORDS);
}
