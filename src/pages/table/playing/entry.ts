import { type Board, WILD } from "../../../engine/board/board.ts";
import { accentedSpellings } from "../../../engine/game/board-spelling.ts";
import { MAX_WORDS_PER_PLAYER } from "../../../engine/game/limits.ts";
import { findPath } from "../../../engine/search/path.ts";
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

const MOST_CHOICES = 6;

/** For a word that is on the board only with accents, and then in several ways. */
export function spellingsToChoose(board: Board, typed: string, rule?: FoldRule): string[] {
  const spellings = accentedSpellings(board, typed, rule);
  return spellings.length > 1 && !findPath(board, fold(typed, rule)) ? spellings.slice(0, MOST_CHOICES) : [];
}
