// Blocked cells that are written as nothing: a spreadsheet's empty cells, and spaces in rows that line up.
import { byCase, fitsOneTile, unitsOf } from "./readings.ts";
import { isFilled } from "./scan.ts";

export interface HoledRows {
  /** With `_` in each hole. */
  readonly rows: string[];
  /** Every row was written out to its end, so the gaps are no slip of the hand. */
  readonly isCertain: boolean;
}

/** An empty string is an empty cell. A row may stop short. */
type Grid = string[][];

const hasTile = (cells: readonly string[]) => cells.some((cell) => cell !== "");
const widthOf = (grid: Grid) => grid.reduce((most, cells) => Math.max(most, cells.length), 0);
const isRectangle = (grid: Grid) => grid.every((cells) => cells.length === grid[0]!.length);

/** The rows with their holes marked, or undefined if they have none. */
export function withHoles(rows: readonly string[], maxCells: number): HoledRows | undefined {
  const filled = rows.filter(isFilled);
  const delimiter = [/[,;]/, /\t/].find((each) => filled.some((row) => each.test(row)));
  const found = delimiter ? splitIntoCells(rows, delimiter) : lineUp(filled);
  const grid = found && withoutMargins(found);
  const width = grid ? widthOf(grid) : 0;
  if (!grid || width < 2 || grid.length * width > 4 * maxCells) return undefined;

  const tight = withoutSpacing(grid);
  if (!tight.some((cells) => cells.includes(""))) return undefined;
  const columns = widthOf(tight);
  const mark = (cells: string[]) => Array.from({ length: columns }, (_, column) => cells[column] || "_").join(" ");
  return { rows: tight.map(mark), isCertain: isRectangle(tight) };
}

function splitIntoCells(rows: readonly string[], delimiter: RegExp): Grid | undefined {
  const grid = rows
    .filter((row) => isFilled(row) || delimiter.test(row))
    .map((row) => row.split(delimiter).map((cell) => cell.trim()));
  if (!grid.every((cells) => cells.every(fitsOneTile))) return undefined;
  // A delimiter that closes every row starts no cell.
  const closed = grid.every((cells) => cells.at(-1) === "") ? grid.map((cells) => cells.slice(0, -1)) : grid;
  const hasNeighbours = closed.some((cells) => cells.filter((cell) => cell !== "").length > 1);
  return hasNeighbours || isRectangle(closed) ? closed : undefined;
}

/** Cells by where the tiles stand on their lines. One row must be whole, unless all the lines are equally long. */
function lineUp(rows: readonly string[]): Grid | undefined {
  if (rows.length < 2 || !rows.some((row) => /\s/.test(row))) return undefined;
  // A title above indented rows is no row of theirs.
  if (rows.findLastIndex((row) => /^\p{Lu}\p{Ll}{2}/u.test(row)) === 0) return undefined;
  const indentOf = (row: string) => row.length - row.trimStart().length;
  const margin = rows.reduce((least, row) => Math.min(least, indentOf(row)), Number.POSITIVE_INFINITY);
  const lines = rows.map((row) => row.slice(margin));
  const step = spacingOf(lines);
  if (step === 1 && lines.filter(isSpacedOut).length > lines.length / 2) return undefined;
  const grid = lines.map((line) => (step > 1 ? cutEvery(step, line) : cellsOfRun(line)));

  const width = grid.reduce((most, cells) => Math.max(most, cells.findLastIndex((cell) => cell !== "") + 1), 0);
  const hasWholeRow = grid.some((cells) => cells.length >= width && !cells.slice(0, width).includes(""));
  const isPadded = lines.every((line) => line.length === lines[0]!.length) && lines.some((line) => indentOf(line) > 0);
  // A space after a short row is as likely to come from a phone's keyboard.
  const hasGap = grid.some((cells) => cells.some((cell, column) => cell === "" && cells[column + 1]));
  return (hasWholeRow && (hasGap || isRectangle(grid))) || isPadded ? grid : undefined;
}

const isSpacedOut = (line: string) => /^\S{1,2}(?: \S{1,2})+$|\S\s+\S+\s+\S/.test(line.trim());

/** How many characters lie from one tile to the next: 1 in `CAT`, 2 in `C A T`. */
function spacingOf(lines: readonly string[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const runs = lines.flatMap((line) => [...line.matchAll(/\S+/g)]);
  const step = runs.reduce((common, run) => divisor(common, run.index), 0);
  return runs.every(([run]) => run.length < step && fitsOneTile(run)) ? step : 1;
}

function cutEvery(step: number, line: string): string[] {
  return Array.from({ length: Math.ceil(line.length / step) }, (_, at) =>
    line.slice(at * step, (at + 1) * step).trim(),
  );
}

const cellsOfRun = (line: string) => (byCase(line) ?? unitsOf(line)).map((cell) => cell.trim());

/** Without the empty rows and columns around the tiles. */
function withoutMargins(grid: Grid): Grid {
  const rows = grid.slice(grid.findIndex(hasTile), grid.findLastIndex(hasTile) + 1);
  let [left, right] = [Number.POSITIVE_INFINITY, 0];
  for (const cells of rows.filter(hasTile)) {
    left = Math.min(
      left,
      cells.findIndex((cell) => cell !== ""),
    );
    right = Math.max(right, cells.findLastIndex((cell) => cell !== "") + 1);
  }
  return rows.map((cells) => cells.slice(left, right));
}

/** Without empty rows and columns that only space the others out, or whose removal leaves a square. */
function withoutSpacing(grid: Grid): Grid {
  const isSpacer = (cell: string, column: number) => column % 2 === 0 || cell === "";
  const hasSpacers = widthOf(grid) >= 5 && grid.every((cells) => cells.every(isSpacer));
  const narrow = hasSpacers ? grid.map((cells) => cells.filter((_, column) => column % 2 === 0)) : grid;
  const filled = narrow.filter(hasTile);
  const alternates = filled.length >= 3 && narrow.every((cells, row) => row % 2 === 0 || !hasTile(cells));
  return alternates || filled.length === widthOf(narrow) ? filled : narrow;
}
