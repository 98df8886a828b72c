import type { Board } from "../board/board.ts";
import { lettersOf } from "../languages/fold.ts";
import type { Alphabet } from "../lexicon/alphabet.ts";

const NONE = -1;

/**
 * A board as a graph with one letter in each vertex, or spot. A two-letter tile is two spots: the first leads only to
 * the second, and no word ends on it. Spots lie in a grid with an empty border, so neighbours are at fixed offsets;
 * second letters lie in a second such grid, `plane` spots further on.
 */
export class Spots {
  /** Each spot's letter as its number in the alphabet, or -1. */
  readonly letters: Int32Array;
  /** The spots at which a word can start. */
  readonly starts: number[] = [];
  readonly plane: number;
  readonly #stride: number;
  readonly #offsets: readonly number[];

  constructor({ rows, columns, tiles }: Board, alphabet: Alphabet) {
    const stride = columns + 1;
    this.#stride = stride;
    this.#offsets = [-stride - 1, -stride, -stride + 1, -1, 1, stride - 1, stride, stride + 1];
    this.plane = (rows + 2) * stride + 1;
    this.letters = new Int32Array(2 * this.plane).fill(NONE);
    for (const [cell, tile] of tiles.entries()) {
      const letters = lettersOf(tile).map((letter) => alphabet.numberOf(letter));
      if (letters.length === 0 || letters.length > 2 || letters.includes(NONE)) continue;
      const spot = cell + Math.floor(cell / columns) + stride + 1;
      this.letters[spot] = letters[0]!;
      this.letters[spot + this.plane] = letters[1] ?? NONE;
      this.starts.push(spot);
    }
  }

  cellOf(spot: number): number {
    const place = (spot % this.plane) - this.#stride - 1;
    return place - Math.floor(place / this.#stride);
  }

  /** Whether the spot is its tile's last, so that a word may end on it. */
  endsTile(spot: number): boolean {
    return spot >= this.plane || this.letters[spot + this.plane] === NONE;
  }

  /** Writes the up to eight spots that may follow this one into `out`, and returns how many there are. */
  after(spot: number, out: Int32Array): number {
    if (!this.endsTile(spot)) {
      out[0] = spot + this.plane;
      return 1;
    }
    const first = spot >= this.plane ? spot - this.plane : spot;
    for (let side = 0; side < 8; side++) out[side] = first + this.#offsets[side]!;
    return 8;
  }

  /** The spot that comes before this one from one of the eight sides, or -1. */
  before(spot: number, side: number): number {
    if (spot >= this.plane) return side === 0 ? spot - this.plane : NONE;
    const first = spot + this.#offsets[side]!;
    return this.endsTile(first) ? first : first + this.plane;
  }
}
