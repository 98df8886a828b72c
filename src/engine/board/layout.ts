// From rows of runs to a rectangle of tiles: which reading of the text makes a board.
import { Refusal } from "../../refusal.ts";
import { excerpt } from "../typed-text.ts";
import {
  byCase,
  fitsOneTile,
  isSurelyTile,
  type Run,
  readingsOf,
  type Tiles,
  unitsOf,
  withQuJoined,
} from "./readings.ts";

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export interface Layout extends Size {
  /** Still as they were typed. */
  readonly tiles: Tiles;
}

export type Row = readonly Run[];

/** A shorter column, such as D, A, T, A on four lines, is taken to be meant as one. */
const FEWEST_TILES_FOLDED = 9;

const shape = ({ rows, columns }: Size) => `${rows}×${columns}`;
const wrongShape = (size: Size, found: Size) =>
  new Refusal("bad-board", (texts) => texts.wrongShape({ announced: shape(size), found: shape(found) }));

/** `size` is what the text announced. A lone number counts the rows or the tiles. */
export function layOut(rows: readonly Row[], size: Size | number | undefined): Layout {
  const [first] = rows;
  if (!first) throw new Refusal("bad-board", (texts) => texts.emptyBoard);
  if (typeof size === "object") return layOutAs(size, rows);

  const layout =
    rows.length === 1 ? layOutLine(first) : isOneTileALine(rows) ? layOutLine(rows.flat()) : layOutRows(rows);
  if (size === undefined || size === layout.rows || size === layout.tiles.length) return layout;
  throw wrongShape({ rows: size, columns: size }, layout);
}

function layOutAs(size: Size, rows: readonly Row[]): Layout {
  if (rows.length === 1 || size.columns === 1 || isColumn(rows)) return fill(size, rows.flat());
  const layout = layOutRows(rows, size.columns);
  if (layout.rows === size.rows && layout.columns === size.columns) return layout;
  throw wrongShape(size, layout);
}

function isColumn(rows: readonly Row[]): boolean {
  const tiles = rows.filter((runs) => runs.length === 1 && fitsOneTile(runs[0]!)).flat();
  return tiles.length === rows.length && tiles.filter(isSurelyTile).length > rows.length / 2;
}

function isOneTileALine(rows: readonly Row[]): boolean {
  return rows.length >= FEWEST_TILES_FOLDED && Number.isInteger(Math.sqrt(rows.length)) && isColumn(rows);
}

function fill({ rows, columns }: Size, runs: Row): Layout {
  const readings = readingsOf(runs);
  const tiles = readings.find((reading) => reading.length === rows * columns);
  if (tiles) return { rows, columns, tiles };
  throw new Refusal("bad-board", (texts) =>
    texts.wrongSize({ rows, columns, cells: rows * columns, tiles: readings[0]!.length }),
  );
}

/** One line holds a square number of tiles, or equal groups that are its rows. */
function layOutLine(runs: Row): Layout {
  const areTiles = runs.every(fitsOneTile) && runs.some(isSurelyTile);
  if (runs.length > 1 && !areTiles) return layOutRows(runs.map((run) => [run]));

  const readings = runs.length > 1 ? [[...runs]] : readingsOf(runs).filter((tiles) => areTiles || tiles.length > 1);
  const tiles = readings.find((reading) => Number.isInteger(Math.sqrt(reading.length)));
  if (!tiles) throw new Refusal("bad-board", (texts) => texts.notSquare({ tiles: readings[0]!.length }));
  const side = Math.sqrt(tiles.length);
  return { rows: side, columns: side, tiles };
}

function layOutRows(rows: readonly Row[], columns?: number): Layout {
  for (const [index, runs] of rows.entries()) {
    const long = runs.length > 1 && runs.find((run) => !fitsOneTile(run));
    if (long) throw new Refusal("bad-board", (texts) => texts.longTile({ row: index + 1, tile: excerpt(long) }));
  }
  const readWith = <T>(read: (run: Run) => T) => rows.map((runs) => (runs.length > 1 ? [...runs] : read(runs[0]!)));
  const plain = readWith(unitsOf);
  const joined = readWith(withQuJoined);
  const cased = readWith(byCase);
  // The canonical form of a single column carries its size, so "Ab-Cd" is a phone's capitals on a 2×2 board.
  const canonical = cased.every((row) => row !== undefined) && cased.some((row) => row.length > 1) ? [cased] : [];
  // Each row may read its "qu" either way, whichever gives it the width of the others.
  const ofWidth = (width: number) => plain.map((row, index) => (row.length === width ? row : joined[index]!));

  const grids = [...canonical, ofWidth(plain[0]!.length), ofWidth(joined[0]!.length)];
  const rectangles = grids.filter((grid) => grid.every((row) => row.length === grid[0]!.length));
  const grid = rectangles.find((each) => each[0]!.length === columns) ?? rectangles[0];
  if (!grid) throw ragged(canonical[0] ?? ofWidth(usualWidth(plain)));
  return { rows: grid.length, columns: grid[0]!.length, tiles: grid.flat() };
}

function ragged(grid: readonly Tiles[]): Refusal {
  const width = usualWidth(grid);
  const index = grid.findIndex((row) => row.length !== width);
  return new Refusal("bad-board", (texts) =>
    texts.raggedRow({ row: index + 1, tiles: grid[index]!.length, others: width }),
  );
}

/** The commonest width; among equals, the one that makes a square, or else the first. */
function usualWidth(grid: readonly Tiles[]): number {
  const votes = new Map<number, number>();
  for (const { length } of grid) votes.set(length, (votes.get(length) ?? (length === grid.length ? 0.5 : 0)) + 1);
  return [...votes].reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}
