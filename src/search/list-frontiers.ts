// The frontier search (see frontier-search.ts) for boards and alphabets of any size.
import { END_OF_WORD, follow, MASK, ROOT, SKIPPED } from "../lexicon/automaton.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import type { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import { Harvest } from "./harvest.ts";
import type { Query } from "./query.ts";
import { Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

/** A prefix's place in the automaton. */
interface Node {
  readonly edge: number;
  readonly rank: number;
}

/** Spots that show one letter. */
type Frontier = readonly number[];

const ROOT_NODE: Node = { edge: ROOT, rank: 0 };

export class ListFrontiers implements FrontierSearch {
  readonly #spots: Spots;
  readonly #trail: Trail;
  /** By letter: how many more times the word may use it, and its first symbol as a bit. */
  readonly #left: Int32Array;
  readonly #firstSymbol: Int32Array;
  readonly #letters = new Int32Array(MAX_WORD_LETTERS);
  /** Scratch space for `#spread`. */
  readonly #reachedAt: Int32Array;
  readonly #byLetter: (number[] | undefined)[];
  #spreads = 0;
  #harvest: Harvest;
  /** The search unwinds once the harvest has this many words. */
  #enough = Number.POSITIVE_INFINITY;

  constructor(
    private readonly query: Query,
    private readonly budget: Budget,
  ) {
    const { alphabet } = query.dictionary;
    this.#spots = new Spots(query.board, alphabet);
    this.#trail = new Trail(this.#spots, budget);
    this.#left = this.#spots.shown.map((count) => (query.distinct ? Math.min(count, 1) : count));
    this.#firstSymbol = this.#left.map((_, letter) => 1 << alphabet.symbolAt(letter, 0));
    this.#reachedAt = new Int32Array(this.#spots.letters.length);
    this.#byLetter = alphabet.letters.map(() => undefined);
    this.#harvest = new Harvest(query);
  }

  harvest(harvest: Harvest): void {
    this.#harvest = harvest;
    for (const frontier of this.#spread(ROOT_NODE)) this.#descend(ROOT_NODE, frontier);
  }

  lookAhead(prefix: readonly number[]): Outlook {
    const outlook: Outlook = { isWord: false, branches: [] };
    let node: Node | undefined = ROOT_NODE;
    for (const letter of prefix) {
      const frontier: Frontier | undefined = this.#spread(node).find((each) => this.#letterOf(each) === letter);
      node = frontier && this.#enter(node, frontier);
      if (!node) return outlook;
    }

    const parent = node;
    const countThrough = (frontier: Frontier, limit: number) => {
      this.#harvest.count = 0;
      this.#enough = limit;
      this.#descend(parent, frontier);
      return this.#harvest.count;
    };
    outlook.isWord = this.#isValid(node);
    for (const frontier of this.#spread(node)) {
      const words = countThrough(frontier, Number.POSITIVE_INFINITY);
      if (words === 0) continue;
      const cells = frontier.filter((spot) => countThrough([spot], 1) > 0).map((spot) => this.#spots.cellOf(spot));
      outlook.branches.push({ letter: this.#letterOf(frontier), words, cells });
    }
    return outlook;
  }

  #letterOf(frontier: Frontier): number {
    return this.#spots.letters[frontier[0]!]!;
  }

  /** Harvests the words that go on from `parent` through this frontier. */
  #descend(parent: Node, frontier: Frontier): void {
    const node = this.#enter(parent, frontier);
    if (!node) return;
    if (this.#isValid(node)) this.#harvest.addLetters(node.rank, this.#trail.frontiers.length, this.#letters);
    for (const next of this.#spread(node)) if (this.#harvest.count < this.#enough) this.#descend(node, next);
    this.#left[this.#letterOf(frontier)]!++;
    this.#trail.pop();
  }

  /** Adds the frontier's letter to the prefix, unless no word goes on with it. */
  #enter(parent: Node, frontier: Frontier): Node | undefined {
    const { automaton, alphabet } = this.query.dictionary;
    const letter = this.#letterOf(frontier);
    let { edge, rank } = parent;
    this.budget.step(frontier.length);
    for (let place = 0; place < alphabet.width; place++) {
      edge = follow(automaton, edge, alphabet.symbolAt(letter, place));
      if (edge < 0) return undefined;
      rank += automaton[edge + SKIPPED]!;
    }
    this.#left[letter]!--;
    this.#letters[this.#trail.frontiers.length] = letter;
    this.#trail.push(frontier);
    return { edge, rank };
  }

  #isValid({ edge, rank }: Node): boolean {
    const { dictionary, distinct } = this.query;
    const length = this.#trail.frontiers.length;
    if (!(dictionary.automaton[edge + MASK]! & END_OF_WORD) || !this.#harvest.admits(rank, length)) return false;
    return distinct ? this.#trail.hasWalk() : this.#trail.findPath() !== undefined;
  }

  /** The frontiers of the prefixes that are one letter longer, in alphabetical order. */
  #spread({ edge }: Node): Frontier[] {
    const symbols = this.query.dictionary.automaton[edge + MASK]! & ~END_OF_WORD;
    const { frontiers } = this.#trail;
    const reached: number[] = [];
    if (symbols === 0 || frontiers.length === MAX_WORD_LETTERS) return [];
    this.#spreads++;
    if (frontiers.length === 0) for (const spot of this.#spots.starts) this.#reach(spot, symbols, reached);
    for (const spot of frontiers.at(-1) ?? []) {
      for (const offset of this.#spots.offsetsAfter(spot)) this.#reach(spot + offset, symbols, reached);
    }
    if (reached.length > 1) reached.sort((a, b) => a - b);
    return reached.map((letter) => {
      const frontier = this.#byLetter[letter]!;
      this.#byLetter[letter] = undefined;
      return frontier;
    });
  }

  #reach(spot: number, symbols: number, reached: number[]): void {
    const letter = this.#spots.letters[spot]!;
    if (letter < 0 || !(symbols & this.#firstSymbol[letter]!)) return;
    if (this.#left[letter] === 0 || this.#reachedAt[spot] === this.#spreads) return;
    this.#reachedAt[spot] = this.#spreads;
    const frontier = this.#byLetter[letter];
    if (frontier) frontier.push(spot);
    else {
      this.#byLetter[letter] = [spot];
      reached.push(letter);
    }
  }
}
