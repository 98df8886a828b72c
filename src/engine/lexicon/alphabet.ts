import { isAscii, lettersOf } from "../../languages/fold.ts";

/** The bits of a node's mask that stand for symbols. */
export const MASK_BITS = 28;
/** The most symbols that a node can branch on. Past `MASK_BITS`, rare symbols share a bit. */
export const MAX_SYMBOLS = 64;

/** Letters below this code are looked up in a table. It covers the alphabets of Europe, the Near East and India. */
const TABLED_CODES = 0x3100;

let collator: Intl.Collator | undefined;

/** The order of letters when no language gives one: each accented letter follows its plain one. */
export function compareLetters(a: string, b: string): number {
  const byCode = a < b ? -1 : a > b ? 1 : 0;
  if (isAscii(a + b)) return byCode;
  collator ??= new Intl.Collator("en");
  return collator.compare(a, b) || byCode;
}

/**
 * Numbers a dictionary's letters in alphabetical order. A letter's number is its symbol in the automaton. An alphabet
 * too large for that writes each number as `width` symbols, like digits.
 */
export class Alphabet {
  readonly width: number = 1;
  /** By symbol: its bit in a node's mask. */
  readonly bits: readonly number[];
  /** By bit of a node's mask: its symbols, in order. */
  readonly symbolsByBit: readonly (readonly number[])[];
  readonly #numbers: Map<string, number>;
  readonly #numbersByCode: Int32Array;

  /** `sharedBits` gives each letter's bit, where there are more letters than bits and yet each is one symbol. */
  constructor(
    readonly letters: readonly string[],
    readonly sharedBits?: readonly number[],
  ) {
    while (!sharedBits && MASK_BITS ** this.width < letters.length) this.width++;
    this.bits = sharedBits ?? Array.from({ length: MASK_BITS }, (_, symbol) => symbol);
    const symbolsByBit = Array.from({ length: MASK_BITS }, (): number[] => []);
    for (const [symbol, bit] of this.bits.entries()) symbolsByBit[bit]!.push(symbol);
    this.symbolsByBit = symbolsByBit;

    this.#numbers = new Map(letters.map((letter, number) => [letter, number]));
    const tabled = letters.filter((letter) => letter.length === 1 && letter.charCodeAt(0) < TABLED_CODES);
    this.#numbersByCode = new Int32Array(1 + Math.max(127, ...tabled.map((letter) => letter.charCodeAt(0)))).fill(-1);
    for (const letter of tabled) this.#numbersByCode[letter.charCodeAt(0)] = this.#numbers.get(letter)!;
  }

  /** The letters that the words use: those in `order` first and in that order, then any others. */
  static of(words: Iterable<string>, order = ""): Alphabet {
    const uses = new Map<string, number>();
    for (const word of words) for (const letter of lettersOf(word)) uses.set(letter, (uses.get(letter) ?? 0) + 1);
    const others = new Set(uses.keys());
    const known = lettersOf(order).filter((letter) => others.delete(letter));
    const letters = [...known, ...[...others].sort(compareLetters)];
    const needsSharing = letters.length > MASK_BITS && letters.length <= MAX_SYMBOLS;
    return new Alphabet(letters, needsSharing ? shareBits(letters.map((letter) => uses.get(letter)!)) : undefined);
  }

  /** -1 for anything but a letter of this alphabet. */
  numberOf(letter: string): number {
    return letter.length === 1 ? this.numberOfCode(letter.charCodeAt(0)) : (this.#numbers.get(letter) ?? -1);
  }

  /** `numberOf` for the letter that is this one UTF-16 unit. */
  numberOfCode(code: number): number {
    const table = this.#numbersByCode;
    return code < table.length ? table[code]! : (this.#numbers.get(String.fromCharCode(code)) ?? -1);
  }

  /** The symbols of a folded word, or undefined if it has a letter from outside the alphabet. */
  encode(word: string): number[] | undefined {
    const symbols: number[] = [];
    for (const letter of lettersOf(word)) {
      const number = this.numberOf(letter);
      if (number < 0) return undefined;
      for (let place = 0; place < this.width; place++) symbols.push(this.symbolAt(number, place));
    }
    return symbols;
  }

  decode(symbols: readonly number[]): string {
    let word = "";
    for (let start = 0; start < symbols.length; start += this.width) {
      let number = 0;
      for (let place = 0; place < this.width; place++) number = number * MASK_BITS + symbols[start + place]!;
      word += this.letters[number];
    }
    return word;
  }

  /** One of the symbols that write a letter's number, the most significant at place 0. */
  symbolAt(number: number, place: number): number {
    return this.width === 1 ? number : Math.floor(number / MASK_BITS ** (this.width - 1 - place)) % MASK_BITS;
  }
}

/** Gives each letter, the most used first, the bit that is least used so far. So only rare letters come to share. */
function shareBits(uses: readonly number[]): number[] {
  const bits = uses.map(() => 0);
  const loads = new Array<number>(MASK_BITS).fill(0);
  for (const letter of [...uses.keys()].sort((a, b) => uses[b]! - uses[a]!)) {
    const bit = loads.indexOf(Math.min(...loads));
    bits[letter] = bit;
    loads[bit]! += uses[letter]!;
  }
  return bits;
}
