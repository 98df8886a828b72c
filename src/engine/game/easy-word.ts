// Which word a nudge leads to. It needs no dictionary, so a page can choose from the list that the server sent.
import { lettersOf } from "../../languages/fold.ts";
import type { FoundWord } from "../search/harvest.ts";

/** Shorter words score where the rules allow, but nobody is asked to find one. */
export const SHORTEST_TARGET = 3;

/** Long enough to feel like a find, short enough for a child to guess from its start. */
const EASIEST_LENGTH = 4;

/**
 * The easiest of a board's words that is not among `passed`, which are spelled as tiles spell them. A goal's words come
 * first, then a learner's first words, everyday ones and rare ones. It is never offensive.
 */
export function easyWord<Word extends FoundWord>(
  words: readonly Word[],
  passed: Iterable<string> = [],
): Word | undefined {
  const known = new Set(passed);
  const left = words.filter(
    ({ word, offensive }) => !offensive && !known.has(word) && lengthOf(word) >= SHORTEST_TARGET,
  );
  return left.reduce<Word | undefined>((best, word) => (best && compare(best, word) <= 0 ? best : word), undefined);
}

const lengthOf = (word: string) => lettersOf(word).length;

const rarity = ({ goal, basic, common }: FoundWord) => (goal ? 0 : basic ? 1 : common ? 2 : 3);

const awkwardness = ({ word }: FoundWord) => Math.abs(lengthOf(word) - EASIEST_LENGTH);

/** A number that looks random, so that equally easy words do not all begin with A. */
const shuffled = ({ word }: FoundWord) =>
  [...word].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 0x9e3779b1) >>> 0, 0);

function compare(a: FoundWord, b: FoundWord): number {
  return (
    rarity(a) - rarity(b) || awkwardness(a) - awkwardness(b) || shuffled(a) - shuffled(b) || (a.word < b.word ? -1 : 1)
  );
}
