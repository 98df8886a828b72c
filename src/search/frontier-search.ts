import { END_OF_WORD, follow, MASK, ROOT, SKIPPED } from "../lexicon/automaton.ts";
import { flagsOf } from "../lexicon/flags.ts";
import { Budget } from "./budget.ts";
import type { Query } from "./query.ts";
import { Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

/** Hears of a word's rank and letters, and returns true to stop the search. */
type Listener = (rank: number, letters: readonly number[]) => boolean;

export class FrontierSearch {
  readonly budget: Budget;
  readonly spots: Spots;
  readonly #trail: Trail;
  readonly #left: Int32Array;
  readonly #seen: Int32Array;
  readonly #next = new Int32Array(8);
  readonly #word: number[] = [];
  #stamp = 0;
  #prefix: readonly number[] = [];
  #through = -1;
  #listener: Listener = () => false;

  constructor(private readonly query: Query) {
    const { board, dictionary, distinct } = query;
    this.budget = new Budget(board.tiles.length);
    this.spots = new Spots(board, dictionary.alphabet);
    this.#trail = new Trail(this.spots, this.budget);
    this.#seen = new Int32Array(this.spots.letters.length);
    this.#left = new Int32Array(dictionary.alphabet.letters.length);
    for (const letter of this.spots.letters)
      if (letter >= 0) this.#left[letter] = distinct ? 1 : this.#left[letter]! + 1;
  }

  run(prefix: readonly number[], listener: Listener, through = -1): boolean {
    this.#prefix = prefix;
    this.#listener = listener;
    this.#through = through;
    return this.#branch(ROOT, 0, this.spots.starts);
  }

  #branch(edge: number, rank: number, candidates: readonly number[]): boolean {
    const { automaton, alphabet } = this.query.dictionary;
    const depth = this.#word.length;
    const groups = new Map<number, number[]>();
    for (const spot of candidates) {
      const letter = this.spots.letters[spot]!;
      if (depth < this.#prefix.length && letter !== this.#prefix[depth]) continue;
      if (depth === this.#prefix.length && this.#through >= 0 && spot !== this.#through) continue;
      const group = groups.get(letter);
      if (group) group.push(spot);
      else groups.set(letter, [spot]);
    }
    for (const letter of [...groups.keys()].sort((a, b) => a - b)) {
      let child = edge;
      let childRank = rank;
      for (let place = 0; place < alphabet.width && child >= 0; place++) {
        child = follow(automaton, child, alphabet.symbolAt(letter, place));
        if (child >= 0) childRank += automaton[child + SKIPPED]!;
      }
      if (child < 0) continue;
      this.#left[letter]!--;
      this.#word.push(letter);
      this.#trail.push(groups.get(letter)!);
      const stop = this.#visit(child, childRank, groups.get(letter)!);
      this.#trail.pop();
      this.#word.pop();
      this.#left[letter]!++;
      if (stop) return true;
    }
    return false;
  }

  #visit(edge: number, rank: number, frontier: readonly number[]): boolean {
    const { dictionary, min, admitted, distinct } = this.query;
    this.budget.step(frontier.length);
    const length = this.#word.length;
    if (
      dictionary.automaton[edge + MASK]! & END_OF_WORD &&
      length >= Math.max(min, this.#prefix.length) &&
      (admitted >> flagsOf(dictionary.flags, rank)) & 1 &&
      (distinct ? this.#trail.hasWalk() : this.#trail.findPath()) &&
      this.#listener(rank, this.#word)
    )
      return true;
    const candidates: number[] = [];
    const stamp = ++this.#stamp;
    for (const spot of frontier) {
      const count = this.spots.after(spot, this.#next);
      for (let index = 0; index < count; index++) {
        const next = this.#next[index]!;
        const letter = this.spots.letters[next]!;
        if (letter < 0 || this.#seen[next] === stamp || this.#left[letter] === 0) continue;
        this.#seen[next] = stamp;
        candidates.push(next);
      }
    }
    return this.#branch(edge, rank, candidates);
  }
}
