import { isAscii, lettersOf } from "../../languages/fold.ts";

/** How many symbols a node can branch on. The path search reads a node's mask as four groups of seven bits. */
export const SYMBOLS = 28;

let collator: Intl.Collator | undefined;

/** The order of letters when no language gives one: each accented letter follows its plain one. */
export function compareLetters(a: string, b: string): number {
  const byCode = a < b ? -1 : a > b ? 1 : 0;
  if (isAscii(a + b)) return byCode;
  collator ??= new Intl.Collator("en");
  return collator.compare(a, b) || byCode;
}

/**
 * Numbers a dictionary's letters in alphabetical order. In an alphabet of up to `SYMBOLS` letters, a letter's number
 * is its symbol in the automaton; in a larger one the number is written as `width` symbols, like digits.
 */
export class Alphabet {
  readonly width: number;
  readonly #numbers: Map<string, number>;
  readonly #asciiNumbers = new Int32Array(128).fill(-1);

  constructor(readonly letters: readonly string[]) {
    this.width = 1;
    while (SYMBOLS ** this.width < letters.length) this.width++;
    this.#numbers = new Map(letters.map((letter, number) => [letter, number]));
    for (const [letter, number] of this.#numbers) {
      if (letter.length === 1 && isAscii(letter)) this.#asciiNumbers[letter.charCodeAt(0)] = number;
    }
  }

  /** The letters that the words use: those in `order` first and in that order, then any others. */
  static of(words: Iterable<string>, order = ""): Alphabet {
    const used = new Set<string>();
    for (const word of words) for (const letter of lettersOf(word)) used.add(letter);
    const known = lettersOf(order).filter((letter) => used.delete(letter));
    return new Alphabet([...known, ...[...used].sort(compareLetters)]);
  }

  /** -1 for anything but a letter of this alphabet. */
  numberOf(letter: string): number {
    const code = letter.charCodeAt(0);
    return letter.length === 1 && code < 128 ? this.#asciiNumbers[code]! : (this.#numbers.get(letter) ?? -1);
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
      word +=
        this.letters[symbols.slice(start, start + this.width).reduce((number, digit) => number * SYMBOLS + digit)];
    }
    return word;
  }

  /** One of the symbols that write a letter's number, the most significant at place 0. */
  symbolAt(number: number, place: number): number {
    return this.width === 1 ? number : Math.floor(number / SYMBOLS ** (this.width - 1 - place)) % SYMBOLS;
  }
}
