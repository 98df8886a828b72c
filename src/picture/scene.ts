// What the picture of a board shows, and where. png.ts and svg.ts both draw from this.
import glyphs from "#glyphs" with { type: "json" };
import { type Board, formatTile } from "../engine/board/board.ts";
import { Refusal } from "../refusal.ts";
import { CAP_HEIGHT, CELL, type Glyph } from "./glyph.ts";

/** Those of the tray on the pages. */
export const COLOURS = {
  tray: "#1d4650",
  die: "#fffaf0",
  edge: "#d9d2c3",
  chosen: "#ffe3a0",
  path: "#f4b63f",
  ink: "#1b2a30",
} as const;
export type Colour = keyof typeof COLOURS;

const MARGIN = 24;
/** A die is a rounded square inside its cell, with its lower edge in shade. */
export const DIE = { inset: 8, radius: 24, edge: 5 } as const;
export const PATH_WIDTH = 20;
/** The baseline that centres a capital on a die's face. */
export const BASELINE = Math.round((CELL - DIE.edge + CAP_HEIGHT) / 2);

/** Two letters are set smaller, as on real dice. */
const PAIR_SCALE = 0.8;
const WIDEST_LABEL = 92;
/** A PNG's cells are halved until its longer side is within this many pixels, or they are this small. */
const MOST_PIXELS = 1100;
const SMALLEST_CELL = 32;

/** The tile of a board whose letters are hidden. */
const HIDDEN = "?";

export interface Scene {
  readonly board: Board;
  /** The cells of a word. */
  readonly path: readonly number[];
}

/** A tile's letters, set side by side. */
export interface Label {
  readonly glyphs: readonly { readonly glyph: Glyph; readonly x: number }[];
  readonly width: number;
  readonly scale: number;
}

export function hiddenBoard({ rows, columns }: Pick<Board, "rows" | "columns">): Board {
  return { rows, columns, tiles: Array<string>(rows * columns).fill(HIDDEN) };
}

/** Whether the font has all the board's letters. */
export function canDraw({ tiles }: Board): boolean {
  return tiles.every((tile) => [...formatTile(tile)].every((letter) => Object.hasOwn(glyphs, letter)));
}

export function labelOf(tile: string): Label {
  let width = 0;
  const placed = [...formatTile(tile)].map((letter) => {
    const glyph = glyphs[letter];
    if (!glyph) throw new Refusal("bad-board", (texts) => texts.cannotDraw({ tile: formatTile(tile) }));
    width += glyph.advance;
    return { glyph, x: width - glyph.advance };
  });
  return { glyphs: placed, width, scale: Math.min(placed.length > 1 ? PAIR_SCALE : 1, WIDEST_LABEL / width) };
}

/** The first die of a path is darker, which shows the way that the word runs. */
export function faceOf({ path }: Scene, cell: number): Colour {
  if (path[0] === cell) return "path";
  return path.includes(cell) ? "chosen" : "die";
}

/** A cell's top left corner. */
export function cornerOf({ columns }: Board, cell: number): { x: number; y: number } {
  return { x: MARGIN + (cell % columns) * CELL, y: MARGIN + Math.floor(cell / columns) * CELL };
}

/** The picture's size in pixels, and the pixels to a unit. */
export function sizeOf({ rows, columns }: Pick<Board, "rows" | "columns">) {
  const [across, down] = [columns * CELL + 2 * MARGIN, rows * CELL + 2 * MARGIN];
  let scale = 1;
  while (Math.max(across, down) * scale > MOST_PIXELS && CELL * scale > SMALLEST_CELL) scale /= 2;
  return { width: across * scale, height: down * scale, scale };
}
