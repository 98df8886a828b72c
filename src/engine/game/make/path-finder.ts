import { Touching } from "./touching.ts";

/** The search gives up on proving a path the cheapest after this many cells, and takes the best that it has. */
const MOST_TRIES = 300;
const STEPS_PER_TRY = 2;
const NEVER = 2 ** 30 - 1;
/** Enough for the 36 cells of the largest board. */
const CELL_BITS = 6;

/** `Math.min` without its branch, which the processor would guess wrong half the time. */
const lower = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

/** Finds the cheapest path of touching cells on a square board. It is asked many thousand times, so it keeps its tables. */
export class PathFinder {
  /** The work done so far, in cells looked at. */
  steps = 0;
  /** What each cell costs at each place in the path: a row of cells for each place. The caller fills it. */
  readonly costs: Int32Array;
  /** Laid out as `costs`: the least that the path can cost from there on, if it could use cells twice. */
  readonly #least: Int32Array;
  readonly #cells: number;
  readonly #touching: Touching;
  /** By cell: `NEVER` while the path uses it, else 0. */
  readonly #barred: Int32Array;
  readonly #path: Int32Array;
  #length = 0;
  #best: number[] | undefined;
  #bestCost = NEVER;
  #triesLeft = 0;

  constructor(size: number) {
    this.#cells = size * size;
    this.#touching = new Touching(size);
    this.#barred = new Int32Array(this.#cells);
    this.#path = new Int32Array(this.#cells);
    this.costs = new Int32Array(this.#cells ** 2);
    this.#least = new Int32Array(this.#cells ** 2);
  }

  /** The cheapest path of this length that uses no cell twice. Undefined if the search gave up before it had any. */
  cheapest(length: number): number[] | undefined {
    this.#length = length;
    this.#best = undefined;
    this.#bestCost = NEVER;
    this.#triesLeft = MOST_TRIES;
    this.#fillLeast();
    this.#extend(this.#touching.anywhere, 0, 0);
    this.steps += length * this.#cells + STEPS_PER_TRY * (MOST_TRIES - this.#triesLeft);
    return this.#best;
  }

  #fillLeast(): void {
    const { cells: touched, starts } = this.#touching;
    const costs = this.costs;
    const least = this.#least;
    const cells = this.#cells;
    const lastRow = (this.#length - 1) * cells;
    for (let at = lastRow; at < lastRow + cells; at++) least[at] = costs[at]!;
    for (let row = lastRow - cells; row >= 0; row -= cells) {
      for (let cell = 0, at = 0; cell < cells; cell++) {
        let rest = NEVER;
        for (const end = starts[cell + 1]!; at < end; at++) rest = lower(rest, least[row + cells + touched[at]!]!);
        least[row + cell] = costs[row + cell]! + rest;
      }
    }
  }

  /** Tries the cells that touch `from`, the most promising first, for as long as one could beat the best path. */
  #extend(from: number, place: number, spent: number): void {
    if (place === this.#length) {
      this.#best = [];
      for (let each = 0; each < place; each++) this.#best.push(this.#path[each]!);
      this.#bestCost = spent;
      return;
    }
    const { cells: touched, starts } = this.#touching;
    const least = this.#least;
    const barred = this.#barred;
    const row = place * this.#cells;
    // Ranks sort the choices by their least cost and then by cell, so the next to try is the lowest above the last.
    for (let lastRank = -1; this.#triesLeft > 0; this.#triesLeft--) {
      let rank = NEVER;
      for (let at = starts[from]!, end = starts[from + 1]!; at < end; at++) {
        const cell = touched[at]!;
        const each = (least[row + cell]! << CELL_BITS) | cell;
        const neverIfTried = ((each - lastRank - 1) >> 31) & NEVER;
        rank = lower(rank, each | neverIfTried | barred[cell]!);
      }
      if (rank === NEVER || spent + (rank >> CELL_BITS) >= this.#bestCost) return;
      lastRank = rank;
      const cell = rank & ((1 << CELL_BITS) - 1);
      barred[cell] = NEVER;
      this.#path[place] = cell;
      this.#extend(cell, place + 1, spent + this.costs[row + cell]!);
      barred[cell] = 0;
    }
  }
}
