const DIGIT_BITS = 9;
const DIGITS = 1 << DIGIT_BITS;

/** Sorts without comparing or allocating; on a board's hundred words that is faster than `sort`. */
export class RadixSorter {
  #order: Int32Array;
  #spare: Int32Array;
  readonly #places = new Int32Array(DIGITS);

  constructor(capacity: number) {
    this.#order = new Int32Array(capacity);
    this.#spare = new Int32Array(capacity);
  }

  /** The indexes of the first `count` keys, smallest key first, valid until the next call. Keys are below `limit`. */
  order(keys: Int32Array, count: number, limit: number): Int32Array {
    for (let index = 0; index < count; index++) this.#order[index] = index;
    for (let shift = 0; limit >> shift > 0; shift += DIGIT_BITS) this.#sortByDigit(keys, count, shift);
    return this.#order;
  }

  #sortByDigit(keys: Int32Array, count: number, shift: number): void {
    const from = this.#order;
    const to = this.#spare;
    const places = this.#places.fill(0);
    const last = DIGITS - 1;
    for (let index = 0; index < count; index++) places[(keys[index]! >> shift) & last]!++;
    for (let digit = 0, sum = 0; digit <= last; digit++) places[digit] = sum += places[digit]!;
    for (let place = count - 1; place >= 0; place--) {
      const index = from[place]!;
      to[--places[(keys[index]! >> shift) & last]!] = index;
    }
    this.#order = to;
    this.#spare = from;
  }
}
