// Seeded boards to measure on.
import { SeededRandom } from "../../src/engine/game/random.ts";
import { type Board, roll } from "../../src/index.ts";
import { A_TO_Z } from "../../src/languages/fold.ts";

export interface BoardSet {
  readonly name: string;
  /** A run of small letters each, with q for Qu: the form that peer programs read. */
  readonly lines: readonly string[];
}

/** The highest-scoring boards, as found by Dan Vanderkam. */
const RECORD_4X4 = "perslatgsineters";
const RECORD_5X5 = "ligdrmanesietildsracsepes";

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const rolls = (count: number, size: number): Board[] => times(count, (seed) => roll({ seed: `${seed}`, size }));

export function square(side: number, tileAt: (row: number, column: number) => string): Board {
  return {
    rows: side,
    columns: side,
    tiles: times(side * side, (cell) => tileAt(Math.floor(cell / side), cell % side)),
  };
}

export function randomBoard(side: number, letters: string, random = new SeededRandom(`${side}`)): Board {
  return square(side, () => letters[random.below(letters.length)]!);
}

/** The word's first letter in the middle, and each later letter in a ring around the one before. */
export function rings(word: string): Board {
  const middle = word.length - 1;
  return square(2 * middle + 1, (row, column) => word[Math.max(Math.abs(row - middle), Math.abs(column - middle))]!);
}

export const runsOfA = (longest: number): string[] => times(longest, (index) => "a".repeat(index + 1));

/** A field of A's with many one-cell-wide teeth. A path has two ends, so none takes every tile; counting cannot tell. */
export const comb = (side: number): Board =>
  square(side, (row, column) => (row < side - 3 || column % 2 === 0 ? "a" : ""));

export function standardSets(): BoardSet[] {
  const random = new SeededRandom("sets");
  const oneChanged = (board: string) => () =>
    [...board].with(random.below(board.length), A_TO_Z[random.below(A_TO_Z.length)]!).join("");
  return [
    { name: "dice", lines: rolls(10_000, 4).map(({ tiles }) => tiles.map((tile) => tile[0]).join("")) },
    { name: "dense4", lines: times(2000, oneChanged(RECORD_4X4)) },
    { name: "dense5", lines: times(500, oneChanged(RECORD_5X5)) },
    { name: "repeats", lines: times(1000, () => randomBoard(5, "esntl", random).tiles.join("")) },
  ];
}
