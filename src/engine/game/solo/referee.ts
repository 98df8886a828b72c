import type { EngineTexts } from "../../../texts/en/engine.ts";
import { type Board, WILD } from "../../board/board.ts";
import { Dictionary } from "../../lexicon/dictionary.ts";
import { check, type Verdict } from "../../search/check.ts";
import { findPath } from "../../search/path.ts";
import type { SearchOptions } from "../../search/query.ts";
import { solve } from "../../search/solve.ts";
import { trimTyped } from "../../typed-text.ts";
import type { ReviewedWord } from "../review.ts";
import type { GameRules } from "../round.ts";

interface RefereeOptions extends GameRules {
  /** The words to find, as they are written. They are valid whether or not the dictionary has them. */
  readonly goal?: readonly string[] | undefined;
  readonly texts?: EngineTexts | undefined;
}

/** Knows one board's words under one set of rules, and judges what a player gives. It never changes. */
export class Referee {
  /** Every valid word: everyday ones first, and then the longest. */
  readonly words: readonly ReviewedWord[];
  /** What the player is asked to find: the goal in its own order, or else the everyday words, or else any. */
  readonly targets: readonly ReviewedWord[];
  /** The goal's words that are not on the board or break the rules, as they were given. */
  readonly unplayable: readonly string[];
  readonly #board: Board;
  readonly #dictionary: Dictionary;
  readonly #goal: Dictionary | undefined;
  readonly #options: SearchOptions;

  constructor(board: Board, dictionary: Dictionary, { goal = [], ...options }: RefereeOptions) {
    const entries = goal.map((word) => ({ word, common: true }));
    this.#board = board;
    this.#dictionary = dictionary;
    this.#goal = goal.length > 0 ? Dictionary.fromWords(entries, { lang: dictionary.lang }) : undefined;
    this.#options = options;

    const byWord = new Map([dictionary, this.#goal].flatMap((each) => this.#wordsOf(each)).map((w) => [w.word, w]));
    this.words = [...byWord.values()].sort(
      (a, b) => Number(b.common) - Number(a.common) || b.word.length - a.word.length,
    );
    const verdicts = goal.map((word) => this.judge(word));
    this.unplayable = goal.filter((_, place) => !verdicts[place]?.valid);
    const asked = new Set(verdicts.flatMap(({ word }) => byWord.get(word) ?? []));
    const harmless = this.words.filter(({ offensive }) => !offensive);
    const everyday = harmless.filter(({ common }) => common);
    this.targets = [[...asked], everyday].find((words) => words.length > 0) ?? harmless;
  }

  judge(typed: string): Verdict {
    const isGoal = this.#goal?.forTiles(this.#board.tiles).has(trimTyped(typed));
    return check(this.#board, (isGoal && this.#goal) || this.#dictionary, typed, this.#options);
  }

  /** Cells that spell what has been typed so far, or none. */
  trace(typed: string): readonly number[] {
    return findPath(this.#board, this.#dictionary.fold(trimTyped(typed))) ?? [];
  }

  /** The word along a path. A wild tile takes a letter that makes a word, and one not yet found if it can. */
  spell(path: readonly number[], found: readonly string[]): string {
    const letters = path.map((cell) => this.#board.tiles[cell]).join("");
    if (!letters.includes(WILD)) return letters;
    const pattern = new RegExp(`^${letters.replaceAll(WILD, "\\p{L}\\p{M}*")}$`, "u");
    const words = [...this.targets, ...this.words].filter(({ word, offensive }) => !offensive && pattern.test(word));
    return (words.find(({ word }) => !found.includes(word)) ?? words[0])?.word ?? letters;
  }

  #wordsOf(dictionary: Dictionary | undefined): ReviewedWord[] {
    return dictionary
      ? (solve(this.#board, dictionary, { ...this.#options, paths: true }).words as ReviewedWord[])
      : [];
  }
}
