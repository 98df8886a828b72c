// The frontier search (see frontier-search.ts) for boards and alphabets of any size.
import { END_OF_WORD, follow, MASK, ROOT, SKIPPED } from "../lexicon/automaton.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import type { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import { Harvest } from "./harvest.ts";
import type { Query } from "./query.ts";
import { ANY_LETTER, Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

/** A prefix's place in the automaton. */
interface Node {
  readonly edge: number;
  readonly rank: number;
}

/** Spots that can show one letter. Wild tiles come last. */
interface Frontier {
  readonly letter: number;
  readonly spots: number[];
}

const ROOT_NODE: Node = { edge: ROOT, rank: 0 };

export class ListFrontiers implements FrontierSearch {
  readonly #spots: Spots;
  readonly #trail: Trail;
  /** By letter: how many more times the word may use it without a wild tile. */
  readonly #left: Int32Array;
  #wildsLeft: number;
  /** By spot: the first symbol of its letter, as a bit. */
  readonly #symbolBits: Int32Array;
  readonly #letters: Int32Array;
  /** Scratch space for `#spread`. */
  readonly #reachedAt: Int32Array;
  readonly #byLetter: (Frontier | undefined)[];
  readonly #wildsReached: number[] = [];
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
    this.#symbolBits = this.#spots.letters.map((letter) => (letter < 0 ? 0 : this.#bitOf(letter)));
    this.#wildsLeft = this.#spots.wilds.length;
    for (const spot of this.#spots.wilds) this.#symbolBits[spot] = -1;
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
      const frontier: Frontier | undefined = this.#spread(node).find((each) => each.letter === letter);
      node = frontier && this.#follow(node, frontier);
      if (!frontier || !node) return outlook;
      this.#enter(frontier);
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
      const { letter, spots } = frontier;
      const leadOn = spots.filter((spot) => countThrough({ letter, spots: [spot] }, 1) > 0);
      outlook.branches.push({ letter, words, cells: leadOn.map((spot) => this.#spots.cellOf(spot)) });
    }
    return outlook;
  }

  /** Harvests the words that go on from `parent` through this frontier. */
  #descend(parent: Node, frontier: Frontier): void {
    const node = this.#follow(parent, frontier);
    if (!node) return;
    const tookWild = this.#enter(frontier);
    // A word with no path is the start of no word that has one, unless it only stopped inside a tile.
    if (!this.#isWord(node) || this.#tryWord(node) || !frontier.spots.every((spot) => this.#spots.endsTile(spot))) {
      for (const next of this.#spread(node)) if (this.#harvest.count < this.#enough) this.#descend(node, next);
    }
    if (tookWild) this.#wildsLeft++;
    else this.#left[frontier.letter]!++;
    this.#trail.pop();
  }

  /** The node after the frontier's letter, unless no word goes on with it. */
  #follow(parent: Node, { letter, spots }: Frontier): Node | undefined {
    const { automaton, alphabet } = this.query.dictionary;
    let { edge, rank } = parent;
    this.budget.step(spots.length);
    for (let place = 0; place < alphabet.width; place++) {
      edge = follow(automaton, alphabet, edge, alphabet.symbolAt(letter, place));
      if (edge < 0) return undefined;
      rank += automaton[edge + SKIPPED]!;
    }
    return { edge, rank };
  }

  /** Adds the frontier's letter to the prefix. True if the prefix now needs one more wild tile. */
  #enter({ letter, spots }: Frontier): boolean {
    this.#letters[this.#trail.frontiers.length] = letter;
    this.#trail.push(spots);
    const takesWild = this.#left[letter] === 0 || this.#spots.letters[spots[0]!] === ANY_LETTER;
    if (takesWild) this.#wildsLeft--;
    else this.#left[letter]!--;
    return takesWild;
  }

  #isWord({ edge, rank }: Node): boolean {
    const mask = this.query.dictionary.automaton[edge + MASK]!;
    return (mask & END_OF_WORD) !== 0 && this.#harvest.admits(rank, this.#trail.frontiers.length);
  }

  #isOnBoard(): boolean {
    const isEveryWalkAPath = this.query.distinct && this.#spots.wilds.length === 0;
    return isEveryWalkAPath ? this.#trail.hasWalk() : this.#trail.findPath() !== undefined;
  }

  /** Harvests the word if it is on the board. Its path is at hand here; tracing it afresh would scan a large board. */
  #tryWord({ rank }: Node): boolean {
    const path = this.#harvest.wantsPaths ? this.#trail.findPlainestPath() : undefined;
    if (this.#harvest.wantsPaths ? !path : !this.#isOnBoard()) return false;
    this.#harvest.addLetters(rank, this.#trail.frontiers.length, this.#letters);
    if (path) this.#harvest.addPath(this.#spots.cellsOf(path));
    return true;
  }

  /** The frontiers of the prefixes that are one letter longer, in alphabetical order. */
  #spread({ edge }: Node): Frontier[] {
    const symbols = this.query.dictionary.automaton[edge + MASK]! & ~END_OF_WORD;
    const { frontiers } = this.#trail;
    const spread: Frontier[] = [];
    if (symbols === 0 || frontiers.length === this.#letters.length) return spread;
    this.#spreads++;
    const last = frontiers.at(-1);
    if (!last) this.#reach(0, this.#spots.starts, symbols, spread);
    else for (const spot of last) this.#reach(spot, this.#spots.offsetsAfter(spot), symbols, spread);
    if (this.#wildsReached.length > 0) this.#addWilds(symbols, spread);

    // Mostly there are two or three, for which a call of `sort` would cost more than the whole spread.
    for (let sorted = 0; sorted < spread.length; sorted++) {
      const frontier = spread[sorted]!;
      let place = sorted;
      for (; place > 0 && spread[place - 1]!.letter > frontier.letter; place--) spread[place] = spread[place - 1]!;
      spread[place] = frontier;
      this.#byLetter[frontier.letter] = undefined;
    }
    return spread;
  }

  /** Adds each spot at one of these offsets to its letter's frontier, if the word can go on with that letter. */
  #reach(from: number, offsets: readonly number[], symbols: number, spread: Frontier[]): void {
    const symbolBits = this.#symbolBits;
    for (let side = 0; side < offsets.length; side++) {
      const spot = from + offsets[side]!;
      if ((symbols & symbolBits[spot]!) === 0 || this.#reachedAt[spot] === this.#spreads) continue;
      this.#reachedAt[spot] = this.#spreads;
      const letter = this.#spots.letters[spot]!;
      if (letter !== ANY_LETTER) this.#add(letter, spot, spread);
      else if (this.#wildsLeft > 0) this.#wildsReached.push(spot);
    }
  }

  /** The wild tiles that were reached join the frontier of every letter that the word can go on with. */
  #addWilds(symbols: number, spread: Frontier[]): void {
    for (let letter = 0; letter < this.#byLetter.length; letter++) {
      if (symbols & this.#bitOf(letter)) for (const spot of this.#wildsReached) this.#add(letter, spot, spread);
    }
    this.budget.step(this.#byLetter.length >> 3);
    this.#wildsReached.length = 0;
  }

  #add(letter: number, spot: number, spread: Frontier[]): void {
    const frontier = this.#byLetter[letter];
    if (frontier) frontier.spots.push(spot);
    else if (this.#mayUse(letter)) {
      this.#byLetter[letter] = { letter, spots: [spot] };
      spread.push(this.#byLetter[letter]);
    }
  }

  #mayUse(letter: number): boolean {
    if (this.#spots.wilds.length === 0) return this.#left[letter]! > 0;
    if (this.query.distinct && this.#letters.subarray(0, this.#trail.frontiers.length).includes(letter)) return false;
    return this.#left[letter]! > 0 || this.#wildsLeft > 0;
  }

  /** The bit that a node's mask has if the letter may follow it. */
  #bitOf(letter: number): number {
    const { alphabet } = this.query.dictionary;
    return 1 << alphabet.bits[alphabet.symbolAt(letter, 0)]!;
  }
}
