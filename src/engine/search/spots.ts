import { lettersOf } from "../../languages/fold.ts";
import { type Board, WILD } from "../board/board.ts";
import type { Alphabet } from "../lexicon/alphabet.ts";

const NONE = -1;
/** The letter of a wild tile. */
export const ANY_LETTER = -2;

export type Numbering = Pick<Alphabet, "letters" | "numberOf">;

/**
 * A board as a graph with one letter in each vertex, or spot. A two-letter tile is two spots: the first leads only to
 * the second, and no word ends on it. Spots lie in a grid with an empty border, so neighbours are at fixed offsets;
 * second letters lie in a second such grid after the first.
 */
export class Spots {
  /** By spot: its letter as a number in the alphabet, `ANY_LETTER`, or -1. */
  readonly letters: Int32Array;
  /** By letter: how many spots show it. */
  readonly shown: Int32Array;
  /** The spots at which a word can start. */
  readonly starts: number[] = [];
  readonly wilds: number[] = [];
  readonly #columns: number;
  readonly #gridSize: number;
  readonly #sides: readonly number[];
  readonly #sidesFromSecond: readonly number[];
  readonly #toSecond: readonly number[];

  constructor({ rows, columns, tiles }: Board, alphabet: Numbering) {
    const row = columns + 1;
    this.#columns = columns;
    this.#gridSize = (rows + 2) * row + 1;
    this.#sides = [-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1];
    this.#sidesFromSecond = this.#sides.map((offset) => offset - this.#gridSize);
    this.#toSecond = [this.#gridSize];
    this.letters = new Int32Array(2 * this.#gridSize).fill(NONE);
    this.shown = new Int32Array(alphabet.letters.length);
    for (let cell = 0; cell < tiles.length; cell++) {
      const tile = tiles[cell]!;
      if (tile === WILD) {
        this.#addWild(this.spotOf(cell, false));
        continue;
      }
      const letters = (tile.length === 1 ? [tile] : lettersOf(tile)).map((letter) => alphabet.numberOf(letter));
      if (letters.length === 0 || letters.length > 2 || letters.includes(NONE)) continue;
      this.starts.push(this.spotOf(cell, false));
      for (let place = 0; place < letters.length; place++) {
        this.letters[this.spotOf(cell, place === 1)] = letters[place]!;
        this.shown[letters[place]!]!++;
      }
    }
  }

  #addWild(spot: number): void {
    this.letters[spot] = ANY_LETTER;
    this.starts.push(spot);
    this.wilds.push(spot);
  }

  spotOf(cell: number, isSecondLetter: boolean): number {
    return cell + Math.floor(cell / this.#columns) + this.#columns + 2 + (isSecondLetter ? this.#gridSize : 0);
  }

  cellOf(spot: number): number {
    const place = (spot % this.#gridSize) - this.#columns - 2;
    return place - Math.floor(place / (this.#columns + 1));
  }

  /** The cells of a path through whole tiles. */
  cellsOf(path: readonly number[]): number[] {
    return path.filter((spot) => this.endsTile(spot)).map((spot) => this.cellOf(spot));
  }

  /** Whether the spot is its tile's last, so that a word may end on it. */
  endsTile(spot: number): boolean {
    return spot >= this.#gridSize || this.letters[spot + this.#gridSize] === NONE;
  }

  /** What to add to a spot for each spot that may follow it. Some of those may be empty. */
  offsetsAfter(spot: number): readonly number[] {
    if (spot >= this.#gridSize) return this.#sidesFromSecond;
    return this.endsTile(spot) ? this.#sides : this.#toSecond;
  }

  /** The spot that comes before this one from one of the eight sides, or -1. */
  before(spot: number, side: number): number {
    if (spot >= this.#gridSize) return side === 0 ? spot - this.#gridSize : NONE;
    const first = spot + this.#sides[side]!;
    return this.endsTile(first) ? first : first + this.#gridSize;
  }
}
