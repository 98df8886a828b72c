import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { type FoundWord, Harvest } from "./harvest.ts";
import { searchAll } from "./method.ts";
import { notesOn } from "./notes.ts";
import { arrange, type OrderOptions } from "./order.ts";
import { makeQuery, type SearchOptions } from "./query.ts";
import { Tracer } from "./trace.ts";
import { wildLettersOn } from "./wild.ts";

export type { FoundWord };

export interface SolveOptions extends SearchOptions, OrderOptions {
  /** Give each word a path. */
  paths?: boolean | undefined;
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

/** Every valid word, in alphabetical order unless `order` says otherwise. */
export function solve(board: Board, dictionary: Dictionary, options: SolveOptions = {}): Solution {
  const query = makeQuery(board, dictionary, options);
  const found: FoundWord[] = [];
  const harvest = new Harvest(query, found, options.paths);
  searchAll(query, harvest);
  const words = arrange(found, options);
  if (options.paths) addPaths(query.board, words);
  const { count, points } = harvest;
  const lang = options.lang ?? dictionary.lang ?? "custom";
  return { board: formatBoard(query.board), lang, count, points, words, notes: notesOn(query) };
}

/** How many words `solve` finds and what they are worth: the same search, with no strings built. */
export function tally(board: Board, dictionary: Dictionary, options: SearchOptions = {}): Tally {
  const query = makeQuery(board, dictionary, options);
  const harvest = new Harvest(query);
  searchAll(query, harvest);
  return { count: harvest.count, points: harvest.points };
}

/** The search of a large board leaves each word's path; those of a small one are traced afterwards. */
function addPaths(board: Board, words: FoundWord[]): void {
  let tracer: Tracer | undefined;
  for (const found of words) {
    if (!found.path) {
      tracer ??= new Tracer(board);
      found.path = tracer.trace(found.word).path;
    }
    const wild = wildLettersOn(board, found.word, found.path);
    if (wild) found.wild = wild;
  }
}
