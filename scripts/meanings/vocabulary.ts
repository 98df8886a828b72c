// Which of a dictionary's words get a meaning first. A pair of languages has no room for all.
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { sha256 } from "../build/files.ts";
import type { Lexicon } from "./lexicon.ts";
import { frequenciesOf, zipfOf } from "./sources/frequencies.ts";
import { kept } from "./sources/source.ts";

const MAX_WORDS = 70_000;

const MIN_LEMMA_ZIPF = 2.3;

/** No longer word is on a board often enough to matter, unless people use it. */
const MAX_UNSEEN_LETTERS = 7;

/** About so many tiles may follow a tile in a word. */
const NEIGHBOURS = 5;

/** A word that is unlikelier on a board than this power of ten is still typed, and put on boards by teachers. */
const LEAST_CHANCE = -4.5;

/** What a step on the Zipf scale, and being an everyday word, count for in powers of ten of that chance. */
const WORTH = { zipf: 0.7, everyday: 1 };

export interface Wanted {
  /** As tiles spell it. */
  readonly word: string;
  readonly spellings: readonly string[];
  /** Higher for a word that players meet and ask for more often. */
  readonly rank: number;
}

/** The highest ranks first. None is offensive. */
export function vocabularyOf(lang: string, dictionary: Dictionary): Wanted[] {
  return kept(`vocabulary-${lang}-${sha256(dictionary.toBytes()).slice(0, 8)}`, () => {
    const used = Array.from(frequenciesOf(lang).keys(), (word) => dictionary.fold(word));
    const chanceOf = boardChance(used.slice(0, 5000));
    const words = new Set(used);
    for (const word of dictionary) if (word.length <= MAX_UNSEEN_LETTERS) words.add(word);
    const wanted = [...words].flatMap((word): Wanted[] => {
      const listing = dictionary.lookup(word);
      if (!listing || listing.offensive) return [];
      const { common, spellings = [word] } = listing;
      const zipf = Math.max(1, ...spellings.map((spelling) => zipfOf(lang, spelling)));
      const rank = Math.max(chanceOf(word), LEAST_CHANCE) + WORTH.zipf * zipf + (common ? WORTH.everyday : 0);
      return [{ word, spellings, rank: Math.round(rank * 100) / 100 }];
    });
    return wanted.sort((a, b) => b.rank - a.rank).slice(0, MAX_WORDS);
  });
}

/** The lemmas that a vocabulary lacks, since boards seldom have them, but that a teacher may ask for. */
export function lemmasBeyond(vocabulary: readonly Wanted[], lexicon: Lexicon, dictionary: Dictionary): Wanted[] {
  const known = new Set(vocabulary.map(({ word }) => word));
  return lexicon.all().flatMap(({ text, isWritten, meanings }) => {
    const zipf = zipfOf(lexicon.lang, text);
    const listing = meanings.length > 0 && (isWritten || zipf >= MIN_LEMMA_ZIPF) ? dictionary.lookup(text) : undefined;
    if (!listing || listing.offensive || known.has(listing.word)) return [];
    const { word, spellings = [word] } = listing;
    known.add(word);
    return { word, spellings, rank: LEAST_CHANCE + WORTH.zipf * Math.max(1, zipf) };
  });
}

/** The power of ten of the chance that a board has a word, if dice show letters as often as these words do. */
function boardChance(words: readonly string[]): (word: string) => number {
  const letters = words.join("");
  const counts = new Map<string, number>();
  for (const letter of letters) counts.set(letter, (counts.get(letter) ?? 0) + 1);
  return (word) =>
    [...word].reduce((sum, letter) => sum + Math.log10((NEIGHBOURS * (counts.get(letter) ?? 1)) / letters.length), 0);
}
