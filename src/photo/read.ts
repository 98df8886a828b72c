import type { Board } from "../engine/board/board.ts";
import { SIZES } from "../engine/game/sizes.ts";
import type { FoldRule } from "../languages/fold.ts";
import { type Pixels, pyramidOf } from "./grey.ts";
import { cornersOf, gridBetween, placesOf, searchGrid } from "./grid.ts";
import type { Point } from "./plane.ts";

export interface Hints {
  readonly rule?: FoldRule | undefined;
  /** Clockwise. */
  readonly corners?: readonly Point[] | undefined;
  readonly size?: number | undefined;
}

export interface Reading {
  readonly board: Board;
  readonly doubtful: number[];
  readonly corners: readonly Point[];
}

const SURE = 0.9;
/** In pixels. No letter can be read on a smaller board. */
const SMALLEST_SIDE = 48;

/** The board in a picture, unless there is none or its edges are unclear. It trusts its arguments. */
export function readTiles(pixels: Pixels, { rule, corners, size }: Hints): Reading | undefined {
  const scene = { rule, pyramid: pyramidOf(pixels), looks: 0 };
  if (Math.min(scene.pyramid[0]!.width, scene.pyramid[0]!.height) < SMALLEST_SIDE) return undefined;
  const sizes = size === undefined ? SIZES : [size];
  const grid = corners ? gridBetween(scene, corners, sizes) : searchGrid(scene, sizes);
  if (!grid) return undefined;

  const verdicts = grid.cells.read(placesOf(grid));
  // Rings and stripes stand in rows too.
  if (verdicts.every(({ tile }) => /^[oqil]*$/.test(tile))) return undefined;
  return {
    board: { rows: grid.size, columns: grid.size, tiles: verdicts.map(({ tile }) => tile) },
    doubtful: verdicts.flatMap(({ sureness }, cell) => (sureness < SURE ? [cell] : [])),
    corners: corners ?? cornersOf(grid).map(({ column, row }) => grid.cells.plane(column, row)),
  };
}
