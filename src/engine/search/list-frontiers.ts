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
  /** By letter: how many more times the word may use it. */
  readonly #left: Int32Array;
  /** By spot: the first symbol of its letter, as a bit. */
  readonly #symbolBits: Int32Array;
  readonly #letters: Int32Array;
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
    this.#symbolBits = this.#spots.letters.map((letter) =>
      letter < 0 ? 0 : 1 << alphabet.bits[alphabet.symbolAt(letter, 0)]!,
    );
    this.#letters = new Int32Array(Math.min(MAX_WORD_LETTERS, this.#spots.letters.length));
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
    outlook.isWord = this.#isWord(node) && this.#isOnBoard();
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
    // What has no path is the prefix of nothing that has one, unless it only stopped inside a tile.
    const leadsOn = !this.#isWord(node) || this.#tryWord(node) || !frontier.every((spot) => this.#spots.endsTile(spot));
    if (leadsOn)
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
      edge = follow(automaton, alphabet, edge, alphabet.symbolAt(letter, place));
      if (edge < 0) return undefined;
      rank += automaton[edge + SKIPPED]!;
    }
    this.#left[letter]!--;
    this.#letters[this.#trail.frontiers.length] = letter;
    this.#trail.push(frontier);
    return { edge, rank };
  }

  #isWord({ edge, rank }: Node): boolean {
    const mask = this.query.dictionary.automaton[edge + MASK]!;
    return (mask & END_OF_WORD) !== 0 && this.#harvest.admits(rank, this.#trail.frontiers.length);
  }

  #isOnBoard(): boolean {
    return this.query.distinct ? this.#trail.hasWalk() : this.#trail.findPath() !== undefined;
  }

  /** Harvests the word if it is on the board. Its path is at hand here; tracing it afresh would scan a large board. */
  #tryWord({ rank }: Node): boolean {
    if (!this.#isOnBoard()) return false;
    this.#harvest.addLetters(rank, this.#trail.frontiers.length, this.#letters);
    if (this.#harvest.wantsPaths) this.#harvest.addPath(this.#spots.cellsOf(this.#trail.findPath()!));
    return true;
  }

  /** The frontiers of the prefixes that are one letter longer, in alphabetical order. */
  #spread({ edge }: Node): Frontier[] {
    const symbols = this.query.dictionary.automaton[edge + MASK]! & ~END_OF_WORD;
    const { frontiers } = this.#trail;
    const spread: number[][] = [];
    if (symbols === 0 || frontiers.length === MAX_WORD_LETTERS) return spread;
    this.#spreads++;
    if (frontiers.length === 0) this.#reach(0, this.#spots.starts, symbols, spread);
    else
      for (const spot of frontiers[frontiers.length - 1]!)
        this.#reach(spot, this.#spots.offsetsAfter(spot), symbols, spread);

    // Mostly there are two or three, for which a call of `sort` would cost more than the whole spread.
    for (let sorted = 0; sorted < spread.length; sorted++) {
      const frontier = spread[sorted]!;
      const letter = this.#letterOf(frontier);
      let place = sorted;
      for (; place > 0 && this.#letterOf(spread[place - 1]!) > letter; place--) spread[place] = spread[place - 1]!;
      spread[place] = frontier;
      this.#byLetter[letter] = undefined;
    }
    return spread;
  }

  /** Adds each spot at one of these offsets to its letter's frontier, if the word can go on with that letter. */
  #reach(from: number, offsets: readonly number[], symbols: number, spread: number[][]): void {
    const symbolBits = this.#symbolBits;
    for (let side = 0; side < offsets.length; side++) {
      const spot = from + offsets[side]!;
      if ((symbols & symbolBits[spot]!) === 0 || this.#reachedAt[spot] === this.#spreads) continue;
      const letter = this.#spots.letters[spot]!;
      if (this.#left[letter] === 0) continue;
      this.#reachedAt[spot] = this.#spreads;
      const frontier = this.#byLetter[letter];
      if (frontier) frontier.push(spot);
      else {
        this.#byLetter[letter] = [spot];
        spread.push(this.#byLetter[letter]);
      }
    }
  }
}
