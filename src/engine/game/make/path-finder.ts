import { neighbours } from "../../board/board.ts";

/** The search gives up on proving a path the cheapest after this many cells, and takes the best that it has. */
const MOST_TRIES = 300;
const STEPS_PER_TRY = 2;
const NEVER = 2 ** 30 - 1;
/** Enough for the 36 cells of the largest board. */
const CELL_BITS = 6;

/** Finds the cheapest path of touching cells on a square board. It is asked many thousand times, so it keeps its tables. */
export class PathFinder {
  /** The work done so far, in cells looked at. */
  steps = 0;
  /** What each cell costs at each place in the path: a row of cells for each place. The caller fills it. */
  readonly costs: Int32Array;
  /** Laid out as `costs`: the least that the path can cost from there on, if it could use cells twice. */
  readonly #least: Int32Array;
  readonly #cells: readonly number[];
  readonly #neighbours: readonly (readonly number[])[];
  readonly #isTaken: Uint8Array;
  readonly #path: number[] = [];
  #best: number[] | undefined;
  #bestCost = NEVER;
  #triesLeft = 0;

  constructor(size: number) {
    this.#cells = Array.from({ length: size * size }, (_, cell) => cell);
    this.#neighbours = this.#cells.map((cell) => neighbours({ rows: size, columns: size }, cell));
    this.#isTaken = new Uint8Array(size ** 2);
    this.costs = new Int32Array(size ** 4);
    this.#least = new Int32Array(size ** 4);
  }

  /** The cheapest path of this length that uses no cell twice. Undefined if the search gave up before it had any. */
  cheapest(length: number): number[] | undefined {
    this.#fillLeast(length);
    [this.#best, this.#bestCost, this.#triesLeft] = [undefined, NEVER, MOST_TRIES];
    this.#extend(this.#cells, length, 0);
    this.steps += length * this.#cells.length + STEPS_PER_TRY * (MOST_TRIES - this.#triesLeft);
    return this.#best;
  }

  #fillLeast(length: number): void {
    const [least, cells] = [this.#least, this.#cells.length];
    const lastRow = (length - 1) * cells;
    for (let row = lastRow; row >= 0; row -= cells) {
      for (let cell = 0; cell < cells; cell++) {
        let rest = row === lastRow ? 0 : NEVER;
        if (row < lastRow)
          for (const next of this.#neighbours[cell]!) rest = Math.min(rest, least[row + cells + next]!);
        least[row + cell] = this.costs[row + cell]! + rest;
      }
    }
  }

  /** Tries the choices, the most promising first, for as long as one could beat the best path. */
  #extend(choices: readonly number[], length: number, spent: number): void {
    const path = this.#path;
    if (path.length === length) {
      [this.#best, this.#bestCost] = [[...path], spent];
      return;
    }
    const row = path.length * this.#cells.length;
    const least = this.#least;
    // Ranks sort the choices by their least cost and then by cell, so the next to try is the lowest above the last.
    for (let lastRank = -1; this.#triesLeft > 0; this.#triesLeft--) {
      let rank = NEVER;
      for (const cell of choices) {
        const each = (least[row + cell]! << CELL_BITS) | cell;
        if (each > lastRank && each < rank && !this.#isTaken[cell]) rank = each;
      }
      if (rank === NEVER || spent + (rank >> CELL_BITS) >= this.#bestCost) return;
      lastRank = rank;
      const cell = rank & ((1 << CELL_BITS) - 1);
      this.#isTaken[cell] = 1;
      path.push(cell);
      this.#extend(this.#neighbours[cell]!, length, spent + this.costs[row + cell]!);
      path.pop();
      this.#isTaken[cell] = 0;
    }
  }
}
