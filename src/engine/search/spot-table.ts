import { MASK_BITS } from "../lexicon/alphabet.ts";
import { firstBit } from "../lexicon/automaton.ts";

export const PART_BITS = MASK_BITS / 2;
export const PART = (1 << PART_BITS) - 1;

/**
 * Turns a node's mask of letters into the set of spots that show them, with one look-up for each half of the mask.
 * A board shows few letters, so the mask is first cut down to those, and only the entries that remain are filled.
 */
export class SpotTable {
  /** The bits of the letters that the board shows. */
  bits = 0;
  /** By the first and by the second half of a mask that is cut down to `bits`. */
  readonly first = new Int32Array(1 << PART_BITS);
  readonly second = new Int32Array(1 << PART_BITS);
  readonly #byBit = new Int32Array(MASK_BITS);

  clear(): void {
    for (let rest = this.bits; rest !== 0; rest &= rest - 1) this.#byBit[firstBit(rest)] = 0;
    this.bits = 0;
  }

  add(bit: number, spots: number): void {
    this.bits |= 1 << bit;
    this.#byBit[bit]! |= spots;
  }

  /** Call it after the last `add`. */
  fill(): void {
    this.#fillPart(this.first, 0);
    this.#fillPart(this.second, PART_BITS);
  }

  spotsShowing(mask: number): number {
    const shown = mask & this.bits;
    return this.first[shown & PART]! | this.second[shown >> PART_BITS]!;
  }

  /** Each set of bits, in rising order, is an earlier one plus its lowest bit. */
  #fillPart(table: Int32Array, shift: number): void {
    const byBit = this.#byBit;
    const all = (this.bits >> shift) & PART;
    for (let set = -all & all; set !== 0; set = (set - all) & all) {
      table[set] = table[set & (set - 1)]! | byBit[shift + firstBit(set)]!;
    }
  }
}
