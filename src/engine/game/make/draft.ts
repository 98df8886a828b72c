import { BLOCKED, type Board } from "../../board/board.ts";
import type { SeededRandom } from "../random.ts";
import { PathFinder } from "./path-finder.ts";
import { UnwantedWords } from "./unwanted-words.ts";

/** A word as the tiles that spell it. */
export type Tiles = readonly string[];

interface DraftWord {
  readonly tiles: Tiles;
  /** Its tiles as places in the draft's list of faces. */
  readonly faces: readonly number[];
  /** What it costs to lay another letter over one of this word's. */
  weight: number;
  /** Set while the word lies on the board. */
  path: number[] | undefined;
}

// These were tuned on sets of eight words for 5×5. Fading the weights matters most.
const NEW_TILE_COST = 12;
const NOISE = 16;
const FIRST_WEIGHT = 5;
const WEIGHT_PER_LIFT = 4;
const LIFTS_PER_FADE = 20;
const COST_PER_OFFENCE = 7;

const STRETCHES = 1024;
const NO_FACE = 0;

/**
 * A board in the making. Words lie on some of its cells, and the others are blocked for now. A word that keeps being
 * lifted off grows heavier, so the others take their turn to give way.
 */
export class Draft {
  readonly words: readonly DraftWord[];
  readonly #size: number;
  readonly #random: SeededRandom;
  readonly #finder: PathFinder;
  readonly #faces: Tiles;
  /** The face on each cell. */
  readonly #shown: Int32Array;
  /** What it costs to give each cell another face. */
  readonly #prices: Int32Array;
  /** What it costs to use a face on a cell where it was part of an unwanted word: a row of cells for each face. */
  readonly #shunned: Int32Array;
  /** What a new tile costs, with noise. Each lay takes a random stretch of these, which is quicker than drawing them. */
  readonly #tileCosts: Int32Array;
  readonly #unwanted: UnwantedWords;
  #lifts = 0;

  constructor(words: readonly Tiles[], size: number, random: SeededRandom) {
    this.#faces = [BLOCKED, ...new Set(words.flat())];
    this.words = words.map((tiles) => ({
      tiles,
      faces: tiles.map((tile) => this.#faces.indexOf(tile)),
      weight: FIRST_WEIGHT,
      path: undefined,
    }));
    this.#size = size;
    this.#random = random;
    this.#finder = new PathFinder(size);
    this.#shown = new Int32Array(size * size);
    this.#prices = new Int32Array(size * size);
    this.#shunned = new Int32Array(size * size * this.#faces.length);
    this.#tileCosts = Int32Array.from({ length: STRETCHES + size * size }, () => NEW_TILE_COST + random.below(NOISE));
    this.#unwanted = new UnwantedWords(this.#shown, size, this.#faces.length);
  }

  /** The work done so far, in cells looked at. */
  get steps(): number {
    return this.#finder.steps + this.#unwanted.steps;
  }

  get board(): Board {
    this.#survey();
    return { rows: this.#size, columns: this.#size, tiles: Array.from(this.#shown, (face) => this.#faces[face]!) };
  }

  /** Lays a word along the path that disturbs the others least, and lifts those that it crosses with another letter. */
  lay(word: DraftWord): void {
    this.#survey();
    this.#unwanted.findTraps(word.faces);
    this.#fillCosts(word.faces);
    const path = this.#finder.cheapest(word.faces.length);
    if (!path) return;
    for (let place = 0; place < path.length; place++) this.#shown[path[place]!] = word.faces[place]!;
    for (const other of this.words) if (this.#isBroken(other)) this.#lift(other);
    word.path = path;
  }

  /** The path of a word that was broken up before and is back. */
  findUnwanted(): number[] | undefined {
    this.#survey();
    return this.#unwanted.find();
  }

  /** Lifts one of the words that pass through these cells, and makes the same tiles dearer there. */
  breakUp(unwanted: readonly number[]): void {
    for (const cell of unwanted) this.#shunned[this.#shown[cell]! * this.#shown.length + cell]! += COST_PER_OFFENCE;
    this.#unwanted.add(unwanted.map((cell) => this.#shown[cell]!));
    this.#lift(this.#random.pick(this.words.filter(({ path }) => path?.some((cell) => unwanted.includes(cell)))));
  }

  /** Works out each cell's face, and the weight of the words on it. */
  #survey(): void {
    this.#shown.fill(NO_FACE);
    this.#prices.fill(0);
    for (const { path, faces, weight } of this.words) {
      for (let place = 0; path && place < path.length; place++) {
        this.#shown[path[place]!] = faces[place]!;
        this.#prices[path[place]!]! += weight;
      }
    }
  }

  /** Tells the finder what each of these faces costs on each cell. */
  #fillCosts(faces: readonly number[]): void {
    const { costs } = this.#finder;
    const { traps } = this.#unwanted;
    const shown = this.#shown;
    const prices = this.#prices;
    const shunned = this.#shunned;
    const cells = shown.length;
    const stretch = this.#random.below(STRETCHES);
    for (let cell = 0; cell < cells; cell++) prices[cell]! += this.#tileCosts[stretch + cell]!;
    for (let place = 0; place < faces.length; place++) {
      const face = faces[place]!;
      for (let cell = 0; cell < cells; cell++) {
        const at = face * cells + cell;
        costs[place * cells + cell] = shunned[at]! + (shown[cell] === face ? 0 : prices[cell]! + traps[at]!);
      }
    }
  }

  #isBroken({ path, faces }: DraftWord): boolean {
    return path?.some((cell, place) => this.#shown[cell] !== faces[place]) ?? false;
  }

  #lift(word: DraftWord): void {
    word.path = undefined;
    word.weight += WEIGHT_PER_LIFT;
    if (++this.#lifts % LIFTS_PER_FADE > 0) return;
    for (const each of this.words) each.weight = (FIRST_WEIGHT + each.weight) >> 1;
    for (let at = 0; at < this.#shunned.length; at++) this.#shunned[at]! >>= 1;
  }
}
