/** Further down, a list holds more slips than words. */
const MOST_WORDS = 300_000;

/** A word as frequency lists have it. */
export const keyOf = (word: string): string =>
  /[\p{Lu}ß]/u.test(word) ? word.toLowerCase().replaceAll("ß", "ss") : word;

/** A list with the most frequent word first. Letter case does not count. */
export class Frequencies {
  words: readonly string[] = [];
  #ranks = new Map<string, number>();

  constructor(words: readonly string[]) {
    this.#rank(words.slice(0, MOST_WORDS));
  }

  /** From 1. Infinity for a word that the list lacks. */
  rankOf(word: string): number {
    return this.#ranks.get(keyOf(word)) ?? Number.POSITIVE_INFINITY;
  }

  has(word: string): boolean {
    return this.#ranks.has(keyOf(word));
  }

  /** Takes these words off the list. The rest move up. */
  strikeOut(words: readonly string[]): void {
    const struck = new Set(words.map(keyOf));
    this.#rank(this.words.filter((word) => !struck.has(keyOf(word))));
  }

  #rank(words: readonly string[]): void {
    this.words = words;
    this.#ranks = new Map(words.map((word, at): [string, number] => [keyOf(word), at + 1]).reverse());
  }
}
