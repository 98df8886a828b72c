import { lettersOf } from "../../languages/fold.ts";
import type { Board } from "../board/board.ts";
import type { Alphabet } from "../lexicon/alphabet.ts";

/** The spots that one number holds. */
export const HALF = 32;
export const MAX_BIT_SPOTS = 2 * HALF;
/** A row has to fit one shift. */
const MAX_BIT_COLUMNS = 31;

/** The symbol of a blocked cell, or of a letter that no word has. No node's mask has it. */
const NO_SYMBOL = 29;

/**
 * A small board as a graph of spots (see `Spots`) whose sets are bits: a low and a high half of 32 each. A tile's
 * first letter is the spot with its cell's number; second letters take the numbers after the last cell.
 */
export class BitBoard {
  spots = 0;
  cells = 0;
  /** The chance that two different spots show the same letter. */
  repetition = 0;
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
    const cells = tiles.length;
    if (cells > MAX_BIT_SPOTS || columns > MAX_BIT_COLUMNS || alphabet.width > 1 || alphabet.sharedBits) return false;
    const { symbol, showingLow, showingHigh, shown } = this;
    this.spots = this.cells = cells;
    this.#linkCells(columns);
    for (let cell = 0; cell < cells; cell++) {
      const tile = tiles[cell]!;
      if (tile.length === 1) symbol[cell] = symbolFor(alphabet.numberOf(tile));
      else if (!this.#loadOddTile(cell, lettersOf(tile), alphabet)) return false;
    }

    let pairs = 0;
    for (let each = 0; each <= NO_SYMBOL; each++) showingLow[each] = showingHigh[each] = shown[each] = 0;
    for (let spot = 0; spot < this.spots; spot++) {
      const shows = symbol[spot]!;
      if (shows === NO_SYMBOL) continue;
      (spot < 32 ? showingLow : showingHigh)[shows]! |= 1 << spot;
      pairs += shown[shows]!++;
    }
    this.repetition = pairs && (2 * pairs) / (this.spots * (this.spots - 1));
    return true;
  }

  /** A cell's neighbours are a strip of up to three cells in the row above, in its own row and in the row below. */
  #linkCells(columns: number): void {
    const { cells, afterLow, afterHigh, endsTile, cell: cellOf } = this;
    for (let cell = 0, column = 0; cell < cells; cell++, column = column + 1 < columns ? column + 1 : 0) {
      const left = column > 0 ? 1 : 0;
      const strip = (2 << (left + (column + 1 < columns ? 1 : 0))) - 1;
      const last = (cell + columns < cells ? cell + columns : cell) - left;
      let low = 0;
      let high = 0;
      for (let start = (cell >= columns ? cell - columns : cell) - left; start <= last; start += columns) {
        if (start < 32) low |= strip << start;
        if (start >= 30) high |= start < 32 ? strip >> (32 - start) : strip << start;
      }
      afterLow[cell] = low ^ lowBit(cell);
      afterHigh[cell] = high ^ highBit(cell);
      endsTile[cell] = 1;
      cellOf[cell] = cell;
    }
  }

  /** A blocked cell, a two-letter tile or a letter with marks. False if there is no spot left for a second letter. */
  #loadOddTile(cell: number, [first, second, third]: string[], alphabet: Alphabet): boolean {
    this.symbol[cell] = first === undefined || third !== undefined ? NO_SYMBOL : symbolFor(alphabet.numberOf(first));
    if (second === undefined) return true;
    if (this.spots === MAX_BIT_SPOTS) return false;
    const spot = this.spots++;
    this.symbol[spot] = symbolFor(alphabet.numberOf(second));
    this.cell[spot] = cell;
    this.endsTile[spot] = 1;
    this.afterLow[spot] = this.afterLow[cell]!;
    this.afterHigh[spot] = this.afterHigh[cell]!;
    this.endsTile[cell] = 0;
    this.afterLow[cell] = lowBit(spot);
    this.afterHigh[cell] = highBit(spot);
    return true;
  }
}

const symbolFor = (letter: number) => (letter < 0 ? NO_SYMBOL : letter);

const lowBit = (spot: number): number => (1 - (spot >> 5)) << spot;
const highBit = (spot: number): number => (spot >> 5) << spot;
/** The number of the lowest set bit. */
export const firstBit = (bits: number): number => 31 ^ Math.clz32(bits & -bits);

export function spotsIn(bits: number): number[] {
  const spots: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) spots.push(firstBit(rest));
  return spots;
}

/** Searches are synchronous, so one board's worth of tables serves them all and none allocates its own. */
export const bitBoard = new BitBoard();
