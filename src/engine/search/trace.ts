import { isSpellable, lettersOf } from "../../languages/fold.ts";
import type { Board } from "../board/board.ts";
import { Budget } from "./budget.ts";
import { ANY_LETTER, type Numbering, Spots } from "./spots.ts";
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
  readonly #numbering: Numbering;
  readonly #spots: Spots;
  /** By letter. A plain array is copied faster than a typed one. */
  readonly #shown: number[];
  readonly #trail: Trail;
  readonly #budget: Budget;
  readonly #startsByLetter: number[][];
  /** By spot: the latest call of `#advance` that reached it. */
  readonly #reachedAt: Int32Array;
  #advances = 0;

  constructor(board: Board) {
    this.#numbering = numberLetters(board);
    this.#spots = new Spots(board, this.#numbering);
    this.#shown = [...this.#spots.shown];
    this.#budget = new Budget(board);
    this.#trail = new Trail(this.#spots, this.#budget);
    this.#reachedAt = new Int32Array(this.#spots.letters.length);
    this.#startsByLetter = this.#numbering.letters.map(() => []);
    for (const spot of this.#spots.starts) this.#startsByLetter[this.#spots.letters[spot]!]?.push(spot);
  }

  get wildCount(): number {
    return this.#spots.wilds.length;
  }

  /** How often the board shows a letter, wild tiles aside. */
  shown(letter: string): number {
    return this.#shown[this.#numbering.numberOf(letter)] ?? 0;
  }

  /** The letters that are left over when each tile that shows one has been used. */
  lacking(letters: readonly string[]): string[] {
    const left = this.#shown.slice();
    return letters.filter((letter) => {
      const number = this.#numbering.numberOf(letter);
      return number < 0 || left[number]!-- <= 0;
    });
  }

  trace(word: string): Trace {
    const spots = this.#spots;
    const trail = this.#trail;
    const letters = lettersOf(word);
    const isAllLetters = this.wildCount > 0 && isSpellable(word);
    for (const letter of letters) {
      const frontier = this.#advance(letter, isAllLetters || (this.wildCount > 0 && isSpellable(letter)));
      if (frontier.length === 0) break;
      this.#budget.step(frontier.length);
      trail.push(frontier);
    }
    const reached = trail.frontiers.length;
    const splitCell = reached > 0 && !trail.hasWalk() ? spots.cellOf(trail.frontiers.at(-1)![0]!) : -1;
    const mayFit = reached > 0 && reached === letters.length && this.lacking(letters).length <= this.wildCount;
    const walk = mayFit && trail.findPlainestPath();
    const path = walk ? spots.cellsOf(walk) : [];
    trail.clear();
    return { path, reached, splitCell };
  }

  #advance(letter: string, takesWilds: boolean): number[] {
    const spots = this.#spots;
    const number = this.#numbering.numberOf(letter);
    const frontier = this.#trail.frontiers.at(-1);
    if (!frontier) {
      const starts = this.#startsByLetter[number] ?? [];
      return takesWilds ? starts.concat(spots.wilds) : starts;
    }
    const reached: number[] = [];
    const advance = ++this.#advances;
    for (const from of frontier) {
      const offsets = spots.offsetsAfter(from);
      for (let side = 0; side < offsets.length; side++) {
        const spot = from + offsets[side]!;
        const shown = spots.letters[spot]!;
        const matches = shown >= 0 ? shown === number : shown === ANY_LETTER && takesWilds;
        if (!matches || this.#reachedAt[spot] === advance) continue;
        this.#reachedAt[spot] = advance;
        reached.push(spot);
      }
    }
    return reached;
  }
}

function numberLetters({ tiles }: Board): Numbering {
  const numbers = new Map<string, number>();
  for (const tile of tiles) {
    for (const letter of tile.length === 1 ? tile : lettersOf(tile)) {
      if (!numbers.has(letter)) numbers.set(letter, numbers.size);
    }
  }
  return { letters: [...numbers.keys()], numberOf: (letter) => numbers.get(letter) ?? -1 };
}
