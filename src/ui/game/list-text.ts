import type { Board } from "../../engine/board/board.ts";
import { asOnBoard } from "../../engine/game/board-spelling.ts";
import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { pointsAlone, splitWords } from "../../engine/game/typed-list.ts";
import { lowerCase } from "../../languages/fold.ts";

export type ListFault = "unreadable" | "tooManyWords";

export interface ListText {
  readonly words: string[];
  /** Present when a number is all that was typed. */
  readonly points?: number | undefined;
  readonly fault?: ListFault | undefined;
}

/**
 * What a player's field holds: words, or their points. Text that is neither must not pass for a score of 0. A word that
 * the board spells only with accents gets them, so a missing key costs nothing.
 */
export function readListText(text: string, board?: Board | null): ListText {
  const points = pointsAlone(text);
  if (points !== undefined) return { words: [], points };
  const words = splitWords(text);
  if (words.length > MAX_WORDS_PER_PLAYER) return { words, fault: "tooManyWords" };
  if (words.length === 0 && /\d/.test(text)) return { words, fault: "unreadable" };
  return { words: board ? words.map((word) => asOnBoard(board, word)) : words };
}

/** The text with a word replaced wherever it stands whole. An empty replacement also takes the space after it. */
export function replaceWord(text: string, word: string, replacement: string): string {
  return text.replace(/([\p{L}\p{M}]+(?:['’-][\p{L}\p{M}]+)*)( ?)/gu, (whole, typed, space) =>
    lowerCase(typed) === lowerCase(word) ? replacement && replacement + space : whole,
  );
}
