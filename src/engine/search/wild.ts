import { lettersOf } from "../../languages/fold.ts";
import { type Board, WILD } from "../board/board.ts";

/** The letter that a wild tile stands for in one word. */
export interface WildLetter {
  cell: number;
  letter: string;
}

/** The wild tiles on a word's path, in the path's order. Undefined if it has none. */
export function wildLettersOn({ tiles }: Board, word: string, path: readonly number[]): WildLetter[] | undefined {
  if (!path.some((cell) => tiles[cell] === WILD)) return undefined;
  const letters = lettersOf(word);
  const wild: WildLetter[] = [];
  let at = 0;
  for (const cell of path) {
    const tile = tiles[cell]!;
    if (tile === WILD) wild.push({ cell, letter: letters[at]! });
    at += tile.length === 1 ? 1 : lettersOf(tile).length;
  }
  return wild;
}
