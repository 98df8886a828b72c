// Finds which cells of the picture are the board.

import { SIZES } from "../engine/game/sizes.ts";
import { Cells, type Place, type Scene } from "./cells.ts";
import type { Verdict } from "./faces.ts";
import type { Pyramid, Shade } from "./grey.ts";
import type { Lattice } from "./lattice.ts";
import { type Lattices, latticesIn, SHADES } from "./passes.ts";
import { type Point, pitchAt, planeBetween } from "./plane.ts";

/** A square of cells, by its top left one. */
interface Square extends Place {
  readonly size: number;
}

export interface Grid extends Square {
  readonly cells: Cells;
  /** The sum of its cells' letterness. */
  readonly letters: number;
}

/** No further lattice is tried after this many looks. */
const MOST_LOOKS = 90;
/** A square gains by each cell whose letterness is above this, and loses by the others. */
const PAR = 0.45;

/** Cells this many times as wide as another grid's belong to another, larger thing. */
const CLEARLY_LARGER = 1.25;

/**
 * The board, unless there is none or it is unclear where it ends. Of several it is the largest, since the figure in a
 * leaflet of rules is crisper than the tray beside it, and so is found first.
 */
export function searchGrid(scene: Scene, sizes: readonly number[]): Grid | undefined {
  const lattices = latticesIn(scene.pyramid);
  let found: Grid | undefined;
  do {
    const larger = likeliestGrid(scene, lattices, sizes, found ? CLEARLY_LARGER * pitchOf(found) : 0);
    if (!larger) break;
    found = larger;
  } while (leavesRoomForLarger(found, scene.pyramid));
  return found && endsClearly(found) ? found : undefined;
}

function likeliestGrid(
  scene: Scene,
  lattices: Lattices,
  sizes: readonly number[],
  leastPitch: number,
): Grid | undefined {
  const lastLook = scene.looks + MOST_LOOKS;
  let best: Grid | undefined;
  for (const { lattice, shade } of lattices(leastPitch)) {
    if (scene.looks > lastLook) break;
    const grid = gridOn(scene, lattice, shade, sizes);
    if (!grid || pitchOf(grid) < leastPitch) continue;
    if (!best || worth(grid) > worth(best)) best = grid;
    if (grid === best && grid.letters > 0.85 * grid.size ** 2) break;
  }
  return best && best.letters > 0.75 * best.size ** 2 ? best : undefined;
}

const pitchOf = ({ cells, column, row, size }: Grid) => pitchAt(cells.plane, column + size / 2, row + size / 2);

/** Whether a clearly larger board would fit on some side of this one. Most photos are of one board, and end here. */
function leavesRoomForLarger(grid: Grid, [finest]: Pyramid): boolean {
  const { width, height, step } = finest!;
  const corners = cornersOf(grid).map(({ column, row }) => grid.cells.plane(column, row));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const margins = [Math.min(...xs), Math.min(...ys), width * step - Math.max(...xs), height * step - Math.max(...ys)];
  return Math.max(...margins) > CLEARLY_LARGER * pitchOf(grid) * Math.min(...SIZES);
}

/** The board between four corners, given clockwise. They may be a little off. */
export function gridBetween(scene: Scene, corners: readonly Point[], sizes: readonly number[]): Grid | undefined {
  let best: Grid | undefined;
  for (const size of sizes) {
    const square = { column: 0, row: 0, size };
    for (const shade of SHADES) {
      const rough = Cells.around(scene, planeBetween(corners, size), placesOf(square), shade);
      const cells = rough && Cells.around(scene, rough.plane, placesOf(square), shade);
      if (!cells || !showsLetters(cells, placesOf(square))) continue;
      cells.isThorough = true;
      const grid = gridOf(cells, square);
      if (!best || worth(grid) > worth(best)) best = grid;
    }
  }
  return best && best.letters > 0.4 * best.size ** 2 ? best : undefined;
}

export function placesOf({ column, row, size }: Square): Place[] {
  return Array.from({ length: size * size }, (_, at) => ({
    column: column + (at % size),
    row: row + Math.floor(at / size),
  }));
}

/** Clockwise from the top left. */
export function cornersOf({ column, row, size }: Square): Place[] {
  const [left, top] = [column - 0.5, row - 0.5];
  return [
    { column: left, row: top },
    { column: left + size, row: top },
    { column: left + size, row: top + size },
    { column: left, row: top + size },
  ];
}

/** The square with the most letters and the fewest gaps, among those that the lattice half fills. */
function gridOn(scene: Scene, { plane, members }: Lattice, shade: Shade, sizes: readonly number[]): Grid | undefined {
  const cells = Cells.around(scene, plane, members, shade);
  if (!cells || !showsLetters(cells, members)) return undefined;
  const halfFilled = squaresIn({ column: -8, row: -8, size: 17 }, sizes).filter((square) => {
    const count = members.filter((member) => holds(square, member)).length;
    return count >= Math.min(0.5 * square.size ** 2, 0.8 * members.length);
  });
  const grid = bestOf(cells, halfFilled);
  if (!grid || grid.letters > grid.size ** 2 - 2 || grid.letters < 0.4 * grid.size ** 2) return grid;
  // With gaps inside it, a line that seems empty beside it may be part of the board too.
  cells.isThorough = true;
  return bestOf(cells, squaresIn({ column: grid.column - 1, row: grid.row - 1, size: grid.size + 2 }, sizes));
}

function squaresIn({ column, row, size: outer }: Square, sizes: readonly number[]): Square[] {
  return sizes.flatMap((size) =>
    placesOf({ column, row, size: outer - size + 1 }).map((start) => ({ ...start, size })),
  );
}

function holds({ column: left, row: top, size }: Square, { column, row }: Place): boolean {
  return column >= left && column < left + size && row >= top && row < top + size;
}

function bestOf(cells: Cells, squares: readonly Square[]): Grid | undefined {
  return squares.map((square) => gridOf(cells, square)).sort((a, b) => worth(b) - worth(a))[0];
}

/** A quick test on a few cells, which spares reading the rest of a tablecloth. */
function showsLetters(cells: Cells, places: readonly Place[]): boolean {
  const sample = [0, 0.2, 0.4, 0.6, 0.8].map((share) => places[Math.floor(share * places.length)]!);
  return sample.filter((place) => cells.glance(place).letterness > 0.7).length >= 2;
}

function gridOf(cells: Cells, square: Square): Grid {
  return { ...square, cells, letters: lettersAt(cells, placesOf(square)) };
}

/** Each outer line of the board has letters, and no line beyond it has. Else it may be cut off, or have slipped. */
function endsClearly({ cells, column, row, size }: Grid): boolean {
  const along = Array.from({ length: size }, (_, at) => at);
  const linesAt = (depth: number) =>
    [depth, size - 1 - depth].flatMap((line) => [
      along.map((at) => ({ column: column + at, row: row + line })),
      along.map((at) => ({ column: column + line, row: row + at })),
    ]);
  return (
    linesAt(0).every((line) => lettersAt(cells, line) > 0.4 * size) &&
    linesAt(-1).every((line) => line.filter((place) => isPlainLetter(cells.glance(place))).length < size / 2)
  );
}

/** A tray's rim can pass for an I, and part of a caption for a two-letter face. */
const isPlainLetter = ({ tile, sureness }: Verdict) => sureness > 0.6 && tile.length === 1 && tile !== "i";

const lettersAt = (cells: Cells, places: Place[]) =>
  places.reduce((sum, place) => sum + cells.glance(place).letterness, 0);
const worth = ({ letters, size }: Grid) => letters - PAR * size * size;
