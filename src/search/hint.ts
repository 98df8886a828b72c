import { type Board, formatBoard } from "../board/board.ts";
import { lettersOf } from "../languages/fold.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { FrontierSearch } from "./frontier-search.ts";
import { foldTyped, makeQuery, notesOn, type SearchOptions } from "./query.ts";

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

/** The letters that follow a prefix in at least one valid word. */
export function hint(board: Board, dictionary: Dictionary, typed: string, options: SearchOptions = {}): Hint {
  const query = makeQuery(board, dictionary, options);
  const { alphabet } = query.dictionary;
  const prefix = foldTyped(query, typed);
  const numbers = lettersOf(prefix).map((letter) => alphabet.numberOf(letter));
  const search = new FrontierSearch(query);
  const counts = new Map<number, number>();
  let isWord = false;
  search.run(numbers, (_, letters) => {
    const next = letters[numbers.length];
    if (next === undefined) isWord = true;
    else counts.set(next, (counts.get(next) ?? 0) + 1);
    return false;
  });
  const letters = [...counts].map(([letter, words]) => {
    const spots = [...search.spots.letters.keys()].filter(
      (spot) =>
        search.spots.letters[spot] === letter && search.run(numbers, (_, word) => word.length > numbers.length, spot),
    );
    const cells = [...new Set(spots.map((spot) => search.spots.cellOf(spot)))].sort((a, b) => a - b);
    return { letter: alphabet.letters[letter]!, words, cells };
  });
  const notes = notesOn(query);
  return { board: formatBoard(query.board), prefix, isWord, letters, ...(notes.length > 0 && { notes }) };
}
