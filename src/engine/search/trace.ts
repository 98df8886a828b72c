import { lettersOf } from "../../languages/fold.ts";
import type { Board } from "../board/board.ts";
import { Alphabet } from "../lexicon/alphabet.ts";
import { Budget } from "./budget.ts";
import { Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

export interface Trace {
  /** The word's cells, or none if it is not on the board. */
  path: number[];
  /** How many of the word's letters a walk can spell, if it may use tiles twice. */
  reached: number;
  /** The cell of a two-letter tile in the middle of which every such walk ends, or -1. */
  splitCell: number;
}

/** Finds given words on a board, whether or not any dictionary has them. */
export class Tracer {
  readonly #alphabet: Alphabet;
  readonly #spots: Spots;
  readonly #trail: Trail;
  readonly #budget: Budget;
  readonly #startsByLetter: number[][];

  constructor(board: Board) {
    this.#alphabet = Alphabet.of(board.tiles);
    this.#spots = new Spots(board, this.#alphabet);
    this.#budget = new Budget(board);
    this.#trail = new Trail(this.#spots, this.#budget);
    this.#startsByLetter = this.#alphabet.letters.map(() => []);
    for (const spot of this.#spots.starts) this.#startsByLetter[this.#spots.letters[spot]!]!.push(spot);
  }

  /** How often the board shows a letter. */
  shown(letter: string): number {
    return this.#spots.shown[this.#alphabet.numberOf(letter)] ?? 0;
  }

  trace(word: string): Trace {
    const spots = this.#spots;
    const trail = this.#trail;
    const letters = lettersOf(word).map((letter) => this.#alphabet.numberOf(letter));
    const left = this.#spots.shown.slice();
    for (const letter of letters) {
      const frontier = letter < 0 ? [] : this.#advance(letter);
      if (frontier.length === 0) break;
      this.#budget.step(frontier.length);
      trail.push(frontier);
      left[letter]!--;
    }
    const reached = trail.frontiers.length;
    const splitCell = reached > 0 && !trail.hasWalk() ? spots.cellOf(trail.frontiers.at(-1)![0]!) : -1;
    const walk = reached > 0 && reached === letters.length && left.every((count) => count >= 0) && trail.findPath();
    const path = walk ? spots.cellsOf(walk) : [];
    trail.clear();
    return { path, reached, splitCell };
  }

  #advance(letter: number): number[] {
    const frontier = this.#trail.frontiers.at(-1);
    if (!frontier) return this.#startsByLetter[letter]!;
    const reached = new Set<number>();
    for (const spot of frontier) {
      for (const offset of this.#spots.offsetsAfter(spot)) {
        if (this.#spots.letters[spot + offset] === letter) reached.add(spot + offset);
      }
    }
    return [...reached];
  }
}
