import { type Board, touches } from "../../../engine/board/board.ts";
import type { Verdict } from "../../../engine/search/check.ts";
import type { Hint } from "../../../engine/search/hint.ts";
import type { ListName } from "../../../engine/search/query.ts";
import { lettersOf } from "../../../languages/fold.ts";
import { findPath } from "./path.ts";

/** A hint as the page gives it. */
export interface Guide extends Pick<Hint, "prefix" | "isWord" | "letters"> {
  /** No everyday word goes on, so the letters lead to rare ones. */
  readonly isRare: boolean;
  /** Present when the letters are a word that is written otherwise. */
  readonly spellings?: string[] | undefined;
  /** At a dead end: the longest start that still leads to a word. */
  readonly backTo?: string;
}

/** The searches behind a guide, on one board under one set of options. */
export interface GuideSearches {
  hint(prefix: string, list: ListName): Hint | Promise<Hint>;
  check(word: string): Verdict | Promise<Verdict>;
}

/** Everyday words first, rare ones when none is left, and never an offensive one. */
export async function guide(typed: string, list: ListName | undefined, searches: GuideSearches): Promise<Guide> {
  const { hint: ask, check } = searches;
  const widest = list === "common" ? list : "family";
  const [everyday, any] = await Promise.all([ask(typed, "common"), ask(typed, widest)]);
  const { prefix, isWord } = any;
  const isRare = everyday.letters.length === 0;
  const found = { prefix, isWord, isRare, letters: (isRare ? any : everyday).letters };
  if (isWord) return { ...found, spellings: (await check(prefix)).spellings };
  if (leadsSomewhere(any) || prefix === "") return found;

  // Every start of a live prefix is live, so halving finds the longest.
  const letters = lettersOf(prefix);
  const start = (length: number) => letters.slice(0, length).join("");
  let [live, dead] = [0, letters.length];
  for (let tried = dead - 1; tried > live; tried = (live + dead) >> 1) {
    if (leadsSomewhere(await ask(start(tried), widest))) live = tried;
    else dead = tried;
  }
  return { ...found, backTo: start(live) };
}

const leadsSomewhere = ({ isWord, letters }: Hint) => isWord || letters.length > 0;

export const litCells = ({ letters }: Guide): number[] => letters.flatMap(({ cells }) => cells);

/** The prefix on the board: if it can be spelled in several ways, one that goes on to a lit tile. */
export function guidePath(board: Board, shown: Guide): number[] | undefined {
  const lit = litCells(shown);
  const goesOn = (path: number[]) =>
    lit.some((cell) => !path.includes(cell) && touches(board, path.at(-1) ?? cell, cell));
  return findPath(board, shown.prefix, goesOn) ?? findPath(board, shown.prefix) ?? findPath(board, shown.backTo ?? "");
}
