import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { COMMON, flagsOf, OFFENSIVE } from "../lexicon/flags.ts";
import { spellingsOf } from "../lexicon/spellings.ts";
import { FrontierSearch } from "./frontier-search.ts";
import { makeQuery, notesOn, type SearchOptions } from "./query.ts";
import { Tracer } from "./trace.ts";

export interface SolveOptions extends SearchOptions {
  /** Give each word a path. */
  paths?: boolean | undefined;
}

export interface FoundWord {
  /** As the tiles spell it, in lower case. */
  word: string;
  points: number;
  /** An everyday word. */
  common: boolean;
  /** Present only on offensive words. */
  offensive?: true;
  /** Present when the word is written otherwise than the tiles spell it. */
  spellings?: string[];
  /** Cell numbers in reading order from 0, when `paths` is set. */
  path?: number[];
}

export interface Tally {
  count: number;
  points: number;
}

export interface Solution extends Tally {
  board: string;
  /** `custom` for a list with no language. */
  lang: string;
  words: FoundWord[];
  notes: string[];
}

/** Every valid word, in alphabetical order. */
export function solve(board: Board, dictionary: Dictionary, options: SolveOptions = {}): Solution {
  const query = makeQuery(board, dictionary, options);
  const { flags, spellings, alphabet } = query.dictionary;
  const tracer = options.paths ? new Tracer(query.board) : undefined;
  const words: FoundWord[] = [];
  let points = 0;
  new FrontierSearch(query).run([], (rank, letters) => {
    const word = letters.map((letter) => alphabet.letters[letter]).join("");
    const found: FoundWord = {
      word,
      points: query.rules.points(letters.length),
      common: (flagsOf(flags, rank) & COMMON) !== 0,
    };
    if (flagsOf(flags, rank) & OFFENSIVE) found.offensive = true;
    const written = spellingsOf(spellings, rank, word);
    if (written) found.spellings = written;
    if (tracer) found.path = tracer.trace(word).path;
    words.push(found);
    points += found.points;
    return false;
  });
  const lang = options.lang ?? dictionary.lang ?? "custom";
  return { board: formatBoard(query.board), lang, count: words.length, points, words, notes: notesOn(query) };
}

/** How many words `solve` finds and what they are worth, without building them. */
export function tally(board: Board, dictionary: Dictionary, options: SearchOptions = {}): Tally {
  const { count, points } = solve(board, dictionary, options);
  return { count, points };
}
