import { WILD } from "../../../engine/board/board.ts";
import { MAX_WORDS_PER_PLAYER } from "../../../engine/game/limits.ts";
import { type FoldRule, fold, isSpellable, lettersOf } from "../../../languages/fold.ts";

export type EntryFault = "wildLetter" | "lettersOnly" | "tooShort" | "alreadyListed" | "listFull";

/** What a player could see for themselves is wrong with a word. Whether it is a word comes out at the reveal. */
export function faultOf(word: string, listed: readonly string[], min: number, rule?: FoldRule): EntryFault | undefined {
  const tiles = fold(word, rule);
  if (word.includes(WILD)) return "wildLetter";
  if (!isSpellable(word)) return "lettersOnly";
  if (lettersOf(tiles).length < min) return "tooShort";
  if (listed.some((each) => fold(each, rule) === tiles)) return "alreadyListed";
  return listed.length >= MAX_WORDS_PER_PLAYER ? "listFull" : undefined;
}
