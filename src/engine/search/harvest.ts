import { COMMON, flagsOf, OFFENSIVE, pairOf } from "../lexicon/flags.ts";
import { spellingsOf } from "../lexicon/spellings.ts";
import { EVERY_WORD, type Query } from "./query.ts";

export interface FoundWord {
  /** As the tiles spell it, in lower case. */
  word: string;
  points: number;
  /** An everyday word. */
  common: boolean;
  /** Present only on offensive words. */
  offensive?: true;
  /** Present when the word is written otherwise than the tiles spell it. */
  spellings?: string[];
  /** Cell numbers in reading order from 0, when `paths` is set. */
  path?: number[];
}

/** What a search has found: the totals, and the words themselves when it is given a list to put them in. */
export class Harvest {
  count = 0;
  points = 0;
  /** The latest word's letters and its prefixes as text. The next word in the alphabet starts with some of them. */
  readonly #letters: number[] = [];
  readonly #prefixes = [""];

  constructor(
    private readonly query: Query,
    readonly words?: FoundWord[],
    readonly wantsPaths = false,
  ) {}

  /** Whether the options let this dictionary word count. */
  admits(rank: number, length: number): boolean {
    return length >= this.query.min && isListed(this.query, rank);
  }

  /** Counts words of one length without spelling them. */
  addCount(count: number, length: number): void {
    this.count += count;
    this.points += count * this.query.rules.points(length);
  }

  /** Takes the next word in the alphabet. `letters` starts with its letters, as their numbers in the alphabet. */
  addLetters(rank: number, length: number, letters: Int32Array): void {
    if (this.words) this.addWord(rank, length, this.#spell(letters, length));
    else this.addCount(1, length);
  }

  /** Takes the next word in the alphabet, already spelled. */
  addWord(rank: number, length: number, word: string): void {
    const { flags, spellings } = this.query.dictionary;
    const points = this.query.rules.points(length);
    this.count++;
    this.points += points;
    const wordFlags = pairOf(flags.pairs, rank);
    const found: FoundWord = { word, points, common: (wordFlags & COMMON) !== 0 };
    if (wordFlags & OFFENSIVE) found.offensive = true;
    const written = spellingsOf(spellings, rank, word);
    if (written) found.spellings = written;
    this.words?.push(found);
  }

  /** Gives the latest word its path. */
  addPath(cells: number[]): void {
    const latest = this.words?.at(-1);
    if (latest) latest.path = cells;
  }

  #spell(letters: Int32Array, length: number): string {
    const known = this.#letters;
    const prefixes = this.#prefixes;
    const alphabet = this.query.dictionary.alphabet.letters;
    let at = 0;
    while (at < known.length && known[at] === letters[at]) at++;
    for (; at < length; at++) {
      known[at] = letters[at]!;
      prefixes[at + 1] = prefixes[at]! + alphabet[letters[at]!]!;
    }
    known[length] = -1;
    return prefixes[length]!;
  }
}

export function isListed({ admitted, dictionary }: Query, rank: number): boolean {
  return admitted === EVERY_WORD || ((admitted >> flagsOf(dictionary.flags, rank)) & 1) === 1;
}
