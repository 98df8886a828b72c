import type { Board } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { type FoundWord, solve } from "../search/solve.ts";
import type { GameRules } from "./round.ts";

export interface ReviewedWord extends FoundWord {
  path: number[];
}

/** A board's words after a game, everyday ones first and then the longest. */
export interface Review {
  found: ReviewedWord[];
  /** Never an offensive word. */
  missed: ReviewedWord[];
  /** What the found and the missed words are worth together. */
  possible: number;
}

/** Splits the board's words by whether they are among `given`, which are spelled as the tiles spell them. */
export function review(board: Board, dictionary: Dictionary, options: GameRules, given: Iterable<string>): Review {
  const known = new Set(given);
  const words = (solve(board, dictionary, { ...options, paths: true }).words as ReviewedWord[])
    .filter(({ word, offensive }) => !offensive || known.has(word))
    .sort((a, b) => Number(b.common) - Number(a.common) || b.word.length - a.word.length);
  return {
    found: words.filter(({ word }) => known.has(word)),
    missed: words.filter(({ word }) => !known.has(word)),
    possible: words.reduce((sum, { points }) => sum + points, 0),
  };
}
