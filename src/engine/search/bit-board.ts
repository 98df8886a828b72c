import { lettersOf } from "../../languages/fold.ts";
import { type Board, WILD } from "../board/board.ts";
import { type Alphabet, MASK_BITS, MAX_SYMBOLS } from "../lexicon/alphabet.ts";
import { type Automaton, firstBit } from "../lexicon/automaton.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { SpotTable } from "./spot-table.ts";

/** The spots that one number holds. */
export const HALF = 32;
export const MAX_BIT_SPOTS = 2 * HALF;
/** A row has to fit one shift. */
const MAX_BIT_COLUMNS = 31;

/** The letter of a blocked cell, of a wild tile, and of a letter that no word has. */
export const NO_LETTER = MAX_SYMBOLS;

/**
 * A small board as a graph of spots (see `Spots`) whose sets are bits: a low and a high half of 32 each. A tile's
 * first letter is the spot with its cell's number; second letters take the numbers after the last cell.
 */
export class BitBoard {
  /**
   * What the board is searched with. V8 compiles a field that was set only once into the loops, so a program with one
   * dictionary takes a fifth less time than a program with several.
   */
  declare automaton: Automaton;
  spots = 0;
  cells = 0;
  /** The chance that two different spots show the same letter. */
  repetition = 0;
  /** In the low half: the wild tiles, and the first letters of two-letter tiles, on which no word may end. */
  wilds = 0;
  firstOfTwo = 0;
  /** By spot. */
  readonly letter = new Int32Array(MAX_BIT_SPOTS);
  readonly cell = new Int32Array(MAX_BIT_SPOTS);
  /** By spot: the spots that may follow it. */
  readonly afterLow = new Int32Array(MAX_BIT_SPOTS);
  readonly afterHigh = new Int32Array(MAX_BIT_SPOTS);
  /** From a node's mask to the spots that show one of its letters. */
  readonly showingLow = new SpotTable();
  readonly showingHigh = new SpotTable();
  /** By bit of a node's mask: how many spots show one of its letters. */
  readonly #shown = new Int32Array(MASK_BITS);
  /** The width that `afterLow` and `afterHigh` were made for, or 0 once a two-letter tile has changed them. */
  #linkedColumns = 0;

  /** Replaces the board held before. False if this one, or its alphabet, is too large for bits. */
  load({ columns, tiles }: Board, { alphabet, automaton }: Dictionary): boolean {
    const cells = tiles.length;
    if (cells > MAX_BIT_SPOTS || columns > MAX_BIT_COLUMNS || alphabet.width > 1) return false;
    if (this.automaton !== automaton) this.automaton = automaton;
    if (columns !== this.#linkedColumns || cells !== this.cells) this.#linkCells(columns, cells);
    this.spots = cells;
    this.wilds = this.firstOfTwo = 0;
    for (let cell = 0; cell < cells; cell++) {
      const tile = tiles[cell]!;
      const letter = tile.length === 1 ? alphabet.numberOf(tile) : -1;
      if (letter >= 0) this.letter[cell] = letter;
      else if (!this.#loadOddTile(cell, tile, alphabet)) return false;
    }
    if (this.wilds !== 0 && this.spots > HALF) return false;
    this.#fillTables(alphabet);
    return true;
  }

  /** A cell's neighbours are a strip of up to three cells in the row above, in its own row and in the row below. */
  #linkCells(columns: number, cells: number): void {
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
      this.afterLow[cell] = low ^ lowBit(cell);
      this.afterHigh[cell] = high ^ highBit(cell);
      this.cell[cell] = cell;
    }
    this.cells = cells;
    this.#linkedColumns = columns;
  }

  /** Any tile but one plain letter of the alphabet. False if there is no spot left for a second letter. */
  #loadOddTile(cell: number, tile: string, alphabet: Alphabet): boolean {
    const isTwoKnownLetters = tile.length === 2 && alphabet.numberOf(tile[1]!) >= 0;
    const [first = "", second, third] = isTwoKnownLetters ? [tile[0], tile[1]] : lettersOf(tile);
    const numberOf = (letter: string) => (alphabet.numberOf(letter) < 0 ? NO_LETTER : alphabet.numberOf(letter));
    this.letter[cell] = third === undefined ? numberOf(first) : NO_LETTER;
    if (tile === WILD) this.wilds |= 1 << cell;
    if (second === undefined) return true;
    if (this.spots === MAX_BIT_SPOTS) return false;
    const spot = this.spots++;
    this.letter[spot] = numberOf(second);
    this.cell[spot] = cell;
    this.afterLow[spot] = this.afterLow[cell]!;
    this.afterHigh[spot] = this.afterHigh[cell]!;
    this.afterLow[cell] = lowBit(spot);
    this.afterHigh[cell] = highBit(spot);
    this.firstOfTwo |= lowBit(cell);
    this.#linkedColumns = 0;
    return true;
  }

  #fillTables({ bits }: Alphabet): void {
    const { letter, spots, showingLow, showingHigh } = this;
    const shown = this.#shown;
    for (let rest = showingLow.bits | showingHigh.bits; rest !== 0; rest &= rest - 1) shown[firstBit(rest)] = 0;
    showingLow.clear();
    showingHigh.clear();
    let pairs = 0;
    for (let spot = 0; spot < spots; spot++) {
      if (letter[spot] === NO_LETTER) continue;
      const bit = bits[letter[spot]!]!;
      (spot < HALF ? showingLow : showingHigh).add(bit, 1 << spot);
      pairs += shown[bit]!++;
    }
    showingLow.fill();
    showingHigh.fill();
    this.repetition = pairs && (2 * pairs) / (spots * (spots - 1));
  }
}

const lowBit = (spot: number): number => (1 - (spot >> 5)) << spot;
const highBit = (spot: number): number => (spot >> 5) << spot;

export function spotsIn(bits: number): number[] {
  const spots: number[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) spots.push(firstBit(rest));
  return spots;
}
