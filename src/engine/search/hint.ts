import { lettersOf } from "../../languages/fold.ts";
import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { searchBelow } from "./method.ts";
import { notesOn } from "./notes.ts";
import { foldTyped, makeQuery, type SearchOptions } from "./query.ts";

export interface NextLetter {
  letter: string;
  /** How many valid words go on with it. */
  words: number;
  /** The cells at which some valid word has it. */
  cells: number[];
}

export interface Hint {
  board: string;
  prefix: string;
  isWord: boolean;
  letters: NextLetter[];
  /** Present when there is something to say about how the board was read. */
  notes?: string[];
}

/** The letters that follow a prefix in at least one valid word. It leads to no offensive word unless `list` says so. */
export function hint(board: Board, dictionary: Dictionary, typed: string, options: SearchOptions = {}): Hint {
  const query = makeQuery(board, dictionary, { ...options, list: options.list ?? "family" });
  const { alphabet } = query.dictionary;
  const prefix = foldTyped(query, typed);
  const numbers = lettersOf(prefix).map((letter) => alphabet.numberOf(letter));
  const { isWord, branches } = numbers.includes(-1) ? { isWord: false, branches: [] } : searchBelow(query, numbers);
  const letters = branches.map(({ letter, words, cells }) => ({
    letter: alphabet.letters[letter]!,
    words,
    // Both letters of a tile such as Ee can be the next one.
    cells: cells.length > 1 ? [...new Set(cells)].sort((a, b) => a - b) : cells,
  }));
  const answer: Hint = { board: formatBoard(query.board), prefix, isWord, letters };
  const notes = notesOn(query, prefix);
  if (notes.length > 0) answer.notes = notes;
  return answer;
}
