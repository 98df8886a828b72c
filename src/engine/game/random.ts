/**
 * The numbers behind every roll. A seed gives the same board for ever, so nothing in this file may change its output.
 *
 * The generator is Chris Doty-Humphrey's sfc32, in 32-bit integer arithmetic that is the same in every runtime. It
 * starts from zeros and a counter of 1. Each code point of the text is XORed into the first word and stirred in.
 */
export class SeededRandom {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 1;

  constructor(text: string) {
    for (const character of text.normalize("NFC")) {
      this.#a ^= character.codePointAt(0) ?? 0;
      for (let step = 0; step < STIRS; step++) this.#next();
    }
  }

  /** A whole number from 0 to `bound` − 1, each equally likely. */
  below(bound: number): number {
    // The outputs past the last whole multiple of the bound would favour small numbers.
    const fair = OUTPUTS - (OUTPUTS % bound);
    let output = this.#next();
    while (output >= fair) output = this.#next();
    return output % bound;
  }

  /** One of the choices, of which there must be some. */
  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[this.below(choices.length)] as Choice;
  }

  #next(): number {
    const output = (this.#a + this.#b + this.#counter++) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + output) | 0;
    return output >>> 0;
  }
}

const OUTPUTS = 2 ** 32;

/** Enough steps for one changed bit to reach the whole state. */
const STIRS = 12;

/** Without vowels a seed spells no word, and without 0, 1 and l it can be read aloud. */
const SEED_CHARACTERS = "23456789bcdfghjkmnpqrstvwxz";

export function randomSeed(): string {
  return Array.from({ length: 8 }, () => SEED_CHARACTERS[Math.floor(Math.random() * SEED_CHARACTERS.length)]).join("");
}
