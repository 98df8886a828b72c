import { readWords } from "./sources.ts";

/** How far down a frequency list the everyday words go. */
const FREQUENT_WORDS = 20_000;

/** The longest ending by which a form may differ from a frequent word: Geburtstag-en. */
const MAX_ENDING = 3;

/** The top of a frequency list. Letter case does not count. */
export class FrequentWords {
  readonly words: ReadonlySet<string>;

  constructor(file: string) {
    const top = readWords(file).slice(0, FREQUENT_WORDS);
    this.words = new Set(top.map((word) => word.toLowerCase()));
  }

  has(word: string): boolean {
    return this.words.has(word.toLowerCase());
  }

  /** Whether the word is frequent, or a frequent one with an ending. */
  hasStemOf(word: string): boolean {
    for (let ending = 0; ending <= MAX_ENDING; ending++) {
      if (this.has(word.slice(0, word.length - ending))) return true;
    }
    return false;
  }
}
