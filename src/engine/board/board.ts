import { capital, lettersOf } from "../../languages/fold.ts";

/** A cell with no tile. */
export const BLOCKED = "";

/** A tile that stands for any one letter. */
export const WILD = "*";

const SMALL_A = 0x61;
const SMALL_Z = 0x7a;
const TO_CAPITAL = 0x20;
const HYPHEN = 0x2d;
/** `String.fromCharCode` takes each character as an argument, and the stack has room for only so many. */
const MOST_PLAIN_CELLS = 1024;

export interface Board {
  readonly rows: number;
  readonly columns: number;
  /** In reading order: one or two lower-case letters each, `WILD` or `BLOCKED`. */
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

/** A tile as the die shows it: `A`, `Qu`, `*` for a wild tile and `_` for a blocked cell. */
export function formatTile(tile: string): string {
  const code = tile.length === 1 ? tile.charCodeAt(0) : 0;
  if (code >= SMALL_A && code <= SMALL_Z) return String.fromCharCode(code - TO_CAPITAL);
  const [first, second = ""] = lettersOf(tile);
  return first === undefined ? "_" : capital(first) + second;
}

/** The canonical form, such as `SNRT-OIEL-EQuTT-RSAT` or `1x4:DATA`. */
export function formatBoard(board: Board): string {
  return formatPlainBoard(board) ?? formatAnyBoard(board);
}

/** Most boards show one letter of A–Z on each tile, and every answer names its board, so these take a short cut. */
function formatPlainBoard({ rows, columns, tiles }: Board): string | undefined {
  if (rows === 1 || columns === 1 || tiles.length > MOST_PLAIN_CELLS) return undefined;
  const codes = new Array<number>(tiles.length + rows - 1);
  for (let cell = 0, at = 0, column = 0; cell < tiles.length; cell++, column++) {
    const code = tiles[cell]!.length === 1 ? tiles[cell]!.charCodeAt(0) : 0;
    if (code < SMALL_A || code > SMALL_Z) return undefined;
    if (column === columns) {
      codes[at++] = HYPHEN;
      column = 0;
    }
    codes[at++] = code - TO_CAPITAL;
  }
  return String.fromCharCode(...codes);
}

function formatAnyBoard({ rows, columns, tiles }: Board): string {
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
  if (tile.length <= 1 || tile === "qu") return true;
  const letters = lettersOf(tile);
  return letters.length === 1 || letters.every((letter) => capital(letter) !== letter);
}
