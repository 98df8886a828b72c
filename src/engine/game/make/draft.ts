import { BLOCKED, type Board, neighbours } from "../../board/board.ts";
import type { SeededRandom } from "../random.ts";
import { cheapestPath } from "./cheapest-path.ts";

/** A word as the tiles that spell it. */
export type Tiles = readonly string[];

interface DraftWord {
  readonly tiles: Tiles;
  /** What it costs to lay another letter over one of this word's. */
  weight: number;
  /** Set while the word lies on the board. */
  path: number[] | undefined;
}

// These were tuned on sets of eight words for 5×5. Fading the weights matters most.
const NEW_TILE_COST = 12;
const NOISE = 10;
const FIRST_WEIGHT = 10;
const WEIGHT_PER_LIFT = 3;
const LIFTS_PER_FADE = 20;

/**
 * A board in the making. Words lie on some of its cells, and the others are blocked for now. A word that keeps being
 * lifted off grows heavier, so the others take their turn to give way.
 */
export class Draft {
  /** The work done so far, in cells looked at. */
  steps = 0;
  readonly words: readonly DraftWord[];
  readonly #size: number;
  readonly #random: SeededRandom;
  readonly #neighbours: readonly (readonly number[])[];
  #lifts = 0;

  constructor(words: readonly Tiles[], size: number, random: SeededRandom) {
    this.words = words.map((tiles) => ({ tiles, weight: FIRST_WEIGHT, path: undefined }));
    this.#size = size;
    this.#random = random;
    this.#neighbours = Array.from({ length: size * size }, (_, cell) =>
      neighbours({ rows: size, columns: size }, cell),
    );
  }

  get board(): Board {
    const tiles = this.#neighbours.map(() => BLOCKED);
    for (const word of this.words)
      for (const [place, cell] of word.path?.entries() ?? []) tiles[cell] = word.tiles[place]!;
    return { rows: this.#size, columns: this.#size, tiles };
  }

  /** Lays a word along the path that disturbs the others least, and lifts those that it crosses with another letter. */
  lay(word: DraftWord): void {
    const { tiles } = this.board;
    const prices = tiles.map(() => NEW_TILE_COST + this.#random.below(NOISE));
    for (const { path, weight } of this.words) for (const cell of path ?? []) prices[cell]! += weight;

    const agrees = (place: number, cell: number) => tiles[cell] === word.tiles[place];
    const costOf = (place: number, cell: number) => (agrees(place, cell) ? 0 : prices[cell]!);
    const { path, steps } = cheapestPath(word.tiles.length, this.#neighbours, costOf);
    this.steps += steps;

    const changed = path?.filter((cell, place) => !agrees(place, cell)) ?? [];
    for (const other of this.#wordsOn(changed)) this.#lift(other);
    word.path = path;
  }

  /** Lifts one of the words that pass through these cells. */
  disturb(cells: readonly number[]): void {
    this.#lift(this.#random.pick(this.#wordsOn(cells)));
  }

  #wordsOn(cells: readonly number[]): DraftWord[] {
    return this.words.filter(({ path }) => path?.some((cell) => cells.includes(cell)));
  }

  #lift(word: DraftWord): void {
    word.path = undefined;
    word.weight += WEIGHT_PER_LIFT;
    if (++this.#lifts % LIFTS_PER_FADE > 0) return;
    for (const each of this.words) each.weight = (FIRST_WEIGHT + each.weight) >> 1;
  }
}
