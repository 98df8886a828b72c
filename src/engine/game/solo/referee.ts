import { lettersOf } from "../../../languages/fold.ts";
import { type Board, WILD } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import type { Verdict } from "../../search/check.ts";
import { findPath } from "../../search/path.ts";
import { trimTyped } from "../../typed-text.ts";
import { accentedSpellings } from "../board-spelling.ts";
import { SHORTEST_TARGET } from "../easy-word.ts";
import { checkWithGoal, type GoalOptions, solveWithGoal } from "../goal-search.ts";
import type { ReviewedWord } from "../review.ts";

/** Knows one board's words under one set of rules, and judges what a player gives. It never changes. */
export class Referee {
  /** Every valid word: everyday ones first, and then the longest. */
  readonly words: readonly ReviewedWord[];
  /** Those that a player may be asked for: not offensive, and not of one or two letters. */
  readonly askable: readonly ReviewedWord[];
  /** What the player is asked to find: the goal in its own order, or else the askable everyday words, or else any. */
  readonly targets: readonly ReviewedWord[];
  /** The goal's words that are not on the board or break the rules, as they were given. */
  readonly unplayable: readonly string[];
  readonly #board: Board;
  readonly #dictionary: Dictionary;
  readonly #dictionaryFor: (typed: string[]) => Dictionary;
  readonly #options: GoalOptions;

  /** `dictionaryFor` is for a dictionary that has only this board's words, and needs more to judge any other. */
  constructor(
    board: Board,
    dictionary: Dictionary,
    options: GoalOptions,
    dictionaryFor = (_typed: string[]) => dictionary,
  ) {
    this.#dictionaryFor = dictionaryFor;
    this.#board = board;
    this.#dictionary = dictionary;
    this.#options = options;

    const words = solveWithGoal(board, dictionary, { ...options, paths: true }).words as ReviewedWord[];
    this.words = words.sort((a, b) => Number(b.common) - Number(a.common) || b.word.length - a.word.length);
    const goal = (options.goal ?? []).map((written) => ({ written, verdict: this.judge(written) }));
    this.unplayable = goal.filter(({ verdict }) => !verdict.valid).map(({ written }) => written);
    const asked = new Set(goal.flatMap(({ verdict }) => words.find(({ word }) => word === verdict.word) ?? []));
    this.askable = words.filter(({ word, offensive }) => !offensive && lettersOf(word).length >= SHORTEST_TARGET);
    const everyday = this.askable.filter(({ common }) => common);
    this.targets = [[...asked], everyday].find(({ length }) => length > 0) ?? this.askable;
  }

  judge(typed: string): Verdict {
    return checkWithGoal(this.#board, this.#dictionaryFor([trimTyped(typed)]), typed, this.#options);
  }

  /** The word that someone means who has no key for the board's accents: żółw for "zolw". */
  withAccents(typed: string): ReviewedWord | undefined {
    const spellings = accentedSpellings(this.#board, this.#dictionary.fold(trimTyped(typed)));
    return this.words.find(({ word, offensive }) => !offensive && spellings.includes(word));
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
}
