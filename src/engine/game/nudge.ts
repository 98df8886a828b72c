import { lettersOf } from "../../languages/fold.ts";
import type { Board } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { notesOn } from "../search/notes.ts";
import { piecesAlong } from "../search/path.ts";
import { foldTyped, makeQuery, requireCount, type SearchOptions } from "../search/query.ts";
import { Tracer } from "../search/trace.ts";
import { easyWord } from "./easy-word.ts";
import { solveWithGoal } from "./goal-search.ts";

export interface NudgeOptions extends SearchOptions {
  /** Words that the player has, or has passed over, in any spelling. */
  found?: readonly string[] | undefined;
  /** How many of the word's tiles to give away. None by default. */
  step?: number | undefined;
  /** The words to find, as they are written. They come before any other. */
  goal?: readonly string[] | undefined;
}

export interface Nudge {
  /** The word's length in letters, or 0 if no word is left. */
  length: number;
  /** What its first `step` tiles spell. */
  letters: string;
  /** The cells of those tiles. */
  path: number[];
  /** Present once all its tiles are given. */
  word?: string;
  /** Present when there is something to say about how the board was read. */
  notes?: string[];
}

/** Leads to one easy word, a tile at a time. The same board and options always lead to the same word. */
export function nudge(board: Board, dictionary: Dictionary, options: NudgeOptions = {}): Nudge {
  return nudgeWithTarget(board, dictionary, options).answer;
}

/** For a caller that adds the word's meaning, and so must know the word before the player does. */
export function nudgeWithTarget(board: Board, dictionary: Dictionary, options: NudgeOptions) {
  const { found = [] } = options;
  const step = requireCount("step", options.step ?? 0);
  const query = makeQuery(board, dictionary, options);
  const passed = found.map((word) => foldTyped(query, word));
  const target = easyWord(solveWithGoal(board, dictionary, options).words, passed);
  const word = target?.word ?? "";
  const whole = target ? new Tracer(query.board).trace(word).path : [];
  const path = whole.slice(0, step);
  const answer: Nudge = {
    length: lettersOf(word).length,
    letters: piecesAlong(query.board, path, word).join(""),
    path,
  };
  if (target && path.length === whole.length) answer.word = word;
  const notes = notesOn(query);
  if (notes.length > 0) answer.notes = notes;
  return { answer, target };
}
