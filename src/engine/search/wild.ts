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
  const cellsByLetter = path.flatMap((cell) => lettersOf(tiles[cell]!).map(() => cell));
  return cellsByLetter.flatMap((cell, at) => (tiles[cell] === WILD ? { cell, letter: letters[at]! } : []));
}
