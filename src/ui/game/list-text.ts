import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { pointsAlone, splitWords } from "../../engine/game/typed-list.ts";

export type ListFault = "unreadable" | "tooManyWords";

export interface ListText {
  readonly words: string[];
  /** Present when a number is all that was typed. */
  readonly points?: number | undefined;
  readonly fault?: ListFault | undefined;
}

/** What a player's field holds: words, or their points. Text that is neither must not pass for a score of 0. */
export function readListText(text: string): ListText {
  const points = pointsAlone(text);
  if (points !== undefined) return { words: [], points };
  const words = splitWords(text);
  if (words.length > MAX_WORDS_PER_PLAYER) return { words, fault: "tooManyWords" };
  return { words, fault: words.length === 0 && /\d/.test(text) ? "unreadable" : undefined };
}
