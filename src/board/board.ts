import { capital, lettersOf } from "../languages/fold.ts";

/** A cell with no tile. */
export const BLOCKED = "";

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** In reading order: one or two lower-case letters each, or `BLOCKED`. */
  readonly tiles: readonly string[];
  /** A line above the board that the parser passed over. */
  readonly skippedTitle?: string;
}

/** Whether two different cells share a side or a corner. */
export function touches({ columns }: Pick<Board, "columns">, a: number, b: number): boolean {
  const rowsApart = Math.abs(Math.floor(a / columns) - Math.floor(b / columns));
  return a !== b && rowsApart <= 1 && Math.abs((a % columns) - (b % columns)) <= 1;
}

/** The cells that touch this one, in reading order. */
export function neighbours(board: Pick<Board, "rows" | "columns">, cell: number): number[] {
  const { rows, columns } = board;
  const near = [-columns, 0, columns].flatMap((down) => [cell + down - 1, cell + down, cell + down + 1]);
  return [...new Set(near)].filter((to) => to >= 0 && to < rows * columns && touches(board, cell, to));
}

/** The board with every lone Q read as Qu. */
export function withQu(board: Board): Board {
  return board.tiles.includes("q")
    ? { ...board, tiles: board.tiles.map((tile) => (tile === "q" ? "qu" : tile)) }
    : board;
}

/** A tile as the die shows it: `A`, `Qu`, and `_` for a blocked cell. */
export function formatTile(tile: string): string {
  if (tile.length === 1 && tile >= "a" && tile <= "z") return String.fromCharCode(tile.charCodeAt(0) - 32);
  const [first, second = ""] = lettersOf(tile);
  return first === undefined ? "_" : capital(first) + second;
}

/** The canonical form, such as `SNRT-OIEL-EQuTT-RSAT` or `1x4:DATA`. */
export function formatBoard({ rows, columns, tiles }: Board): string {
  // Where letter case cannot show which letters share a tile, commas do.
  const comma = tiles.every(showsAsOneTile) ? "" : ",";
  let text = rows === 1 || columns === 1 || comma ? `${rows}x${columns}:` : "";
  for (let cell = 0; cell < tiles.length; cell++) {
    if (cell > 0) text += cell % columns === 0 && columns > 1 ? "-" : comma;
    text += formatTile(tiles[cell]!);
  }
  return text;
}

function showsAsOneTile(tile: string): boolean {
  if (tile.length <= 1) return true;
  const letters = lettersOf(tile);
  return letters.length === 1 || letters.every((letter) => capital(letter) !== letter);
}
