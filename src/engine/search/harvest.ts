import { WILD } from "../board/board.ts";
import { BASIC, COMMON, flagsOf, OFFENSIVE } from "../lexicon/flags.ts";
import { spellingsOf } from "../lexicon/spellings.ts";
import type { Budget } from "./budget.ts";
import { EVERY_WORD, type Query } from "./query.ts";
import type { WildLetter } from "./wild.ts";

export interface FoundWord {
  /** As the tiles spell it, in lower case. */
  word: string;
  points: number;
  /** An everyday word. */
  common: boolean;
  /** Present only on the first words that a learner meets. */
  basic?: true;
  /** Present only on the words of a goal. */
  goal?: true;
  /** Present only on offensive words. */
  offensive?: true;
  /** Present when the word is written otherwise than the tiles spell it. */
  spellings?: string[];
  /** Cell numbers in reading order from 0, when `paths` is set. */
  path?: number[];
  /** Present when `path` takes wild tiles: the letter that each stands for. */
  wild?: WildLetter[];
}

/** Wild tiles can spell a whole dictionary, whose list would fill the memory. This price allows some 50,000 words. */
const STEPS_PER_WILD_WORD = 75;

/** What a search has found: the totals, and the words themselves when it is given a list to put them in. */
export class Harvest {
  count = 0;
  points = 0;
  /** The latest word's letters and its prefixes as text. The next word mostly starts with some of them. */
  readonly #letters: number[] = [];
  readonly #prefixes = [""];
  /** The rank of each word that `addLetters` listed. */
  readonly #ranks: number[] = [];
  #wildBudget: Budget | undefined;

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

  /** On a board with wild tiles, each word that is listed from now on is charged to the budget. */
  limitWildWords(budget: Budget): void {
    if (this.words && this.query.board.tiles.includes(WILD)) this.#wildBudget = budget;
  }

  /** Takes a word, in any order. `letters` starts with its letters, as their numbers in the alphabet. */
  addLetters(rank: number, length: number, letters: Int32Array): void {
    if (!this.words) {
      this.addCount(1, length);
      return;
    }
    this.#wildBudget?.step(STEPS_PER_WILD_WORD);
    this.#ranks.push(rank);
    this.addWord(rank, length, this.#spell(letters, length));
  }

  /** Puts the words from `addLetters` in alphabetical order. */
  sort(): void {
    const { words } = this;
    const ranks = this.#ranks;
    if (!words || ranks.every((rank, index) => index === 0 || rank > ranks[index - 1]!)) return;
    const order = ranks.map((_, index) => index).sort((a, b) => ranks[a]! - ranks[b]!);
    for (const [place, word] of order.map((index) => words[index]!).entries()) words[place] = word;
  }

  /** Takes the next word in the alphabet, already spelled. */
  addWord(rank: number, length: number, word: string): void {
    const { flags, spellings } = this.query.dictionary;
    const points = this.query.rules.points(length);
    this.count++;
    this.points += points;
    const wordFlags = flagsOf(flags, rank);
    const found: FoundWord = { word, points, common: (wordFlags & COMMON) !== 0 };
    if (wordFlags & BASIC) found.basic = true;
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
