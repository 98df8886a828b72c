import type { Board } from "../board/board.ts";
import { lettersOf } from "../languages/fold.ts";
import { type Alphabet, SYMBOLS } from "../lexicon/alphabet.ts";

export const MAX_BIT_SPOTS = 64;

/** The symbol of a blocked cell, or of a tile that no word has. No node's mask has it. */
const NO_SYMBOL = 31;

/**
 * A small board as a graph of spots (see `Spots`) whose sets are bits: a low and a high half of 32 each. A tile's
 * first letter is the spot with its cell's number; second letters take the numbers after the last cell.
 */
export class BitBoard {
  spots = 0;
  cells = 0;
  /** By spot. */
  readonly symbol = new Int32Array(MAX_BIT_SPOTS);
  readonly cell = new Int32Array(MAX_BIT_SPOTS);
  /** By spot: 1 if a word may end there, 0 on the first letter of two. */
  readonly endsTile = new Int32Array(MAX_BIT_SPOTS);
  /** By spot: the spots that may follow it. */
  readonly afterLow = new Int32Array(MAX_BIT_SPOTS);
  readonly afterHigh = new Int32Array(MAX_BIT_SPOTS);
  /** By symbol: the spots that show it, and their number. */
  readonly showingLow = new Int32Array(NO_SYMBOL + 1);
  readonly showingHigh = new Int32Array(NO_SYMBOL + 1);
  readonly shown = new Int32Array(NO_SYMBOL + 1);

  /** Replaces the board held before. False if this one, or its alphabet, is too large for bits. */
  load({ columns, tiles }: Board, alphabet: Alphabet): boolean {
    if (tiles.length > MAX_BIT_SPOTS || alphabet.width > 1) return false;
    this.spots = this.cells = tiles.length;
    for (let symbol = 0; symbol <= NO_SYMBOL; symbol++) {
      this.showingLow[symbol] = this.showingHigh[symbol] = this.shown[symbol] = 0;
    }
    for (let cell = 0, column = 0; cell < tiles.length; cell++, column = column + 1 < columns ? column + 1 : 0) {
      this.#link(cell, column, columns);
      const tile = tiles[cell]!;
      if (tile.length <= 1) this.#show(cell, cell, alphabet.numberOf(tile));
      else if (!this.#showLongTile(cell, lettersOf(tile), alphabet)) return false;
    }
    return true;
  }

  /** How many spots, on average, show the same letter as a given spot. */
  repetition(): number {
    let pairs = 0;
    for (let symbol = 0; symbol < SYMBOLS; symbol++) pairs += this.shown[symbol]! * this.shown[symbol]!;
    return pairs / this.spots;
  }

  #show(spot: number, cell: number, letter: number): void {
    const symbol = letter < 0 ? NO_SYMBOL : letter;
    this.symbol[spot] = symbol;
    this.cell[spot] = cell;
    this.endsTile[spot] = 1;
    this.showingLow[symbol]! |= lowBit(spot);
    this.showingHigh[symbol]! |= highBit(spot);
    this.shown[symbol]!++;
  }

  #showLongTile(cell: number, [first, second, third]: string[], alphabet: Alphabet): boolean {
    this.#show(cell, cell, third === undefined ? alphabet.numberOf(first!) : -1);
    if (second === undefined) return true;
    if (this.spots === MAX_BIT_SPOTS) return false;
    const spot = this.spots++;
    this.#show(spot, cell, alphabet.numberOf(second));
    this.afterLow[spot] = this.afterLow[cell]!;
    this.afterHigh[spot] = this.afterHigh[cell]!;
    this.afterLow[cell] = lowBit(spot);
    this.afterHigh[cell] = highBit(spot);
    this.endsTile[cell] = 0;
    return true;
  }

  /** The neighbours are a strip of up to three cells in the row above, the cell's own row and the row below. */
  #link(cell: number, column: number, columns: number): void {
    const left = column > 0 ? 1 : 0;
    const strip = (2 << (left + (column + 1 < columns ? 1 : 0))) - 1;
    const last = Math.min(cell + columns, this.cells - 1) - left;
    let low = 0;
    let high = 0;
    for (let start = (cell >= columns ? cell - columns : cell) - left; start <= last; start += columns) {
      if (start < 32) low |= strip << start;
      if (start >= 30) high |= start < 32 ? strip >> (32 - start) : strip << start;
    }
    this.afterLow[cell] = low ^ lowBit(cell);
    this.afterHigh[cell] = high ^ highBit(cell);
  }
}

export const lowBit = (spot: number): number => (1 - (spot >> 5)) << spot;
export const highBit = (spot: number): number => (spot >> 5) << spot;
/** The number of the lowest set bit. */
export const firstBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

/** Searches are synchronous, so one board's worth of tables serves them all and none allocates its own. */
export const bitBoard = new BitBoard();
