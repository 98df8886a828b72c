import { Touching } from "./touching.ts";

const MOST_WORDS = 20;
const STEPS_PER_WORD = 8;
const TRAP_COST = 60;
const NO_TRAP = -1;

type Faces = readonly number[];

/**
 * The latest words that a draft spelled and must not. The same few keep coming back, and looking for these takes a
 * fraction of a search of the dictionary. Words and boards are given as the numbers of their faces.
 */
export class UnwantedWords {
  /** The work done so far, in cells looked at. */
  steps = 0;
  /** What it costs to put a face where it would complete one: a row of cells for each face. See `findTraps`. */
  readonly traps: Int32Array;
  #words: { readonly forwards: Faces; readonly backwards: Faces }[] = [];
  readonly #shown: Int32Array;
  readonly #touching: Touching;
  /** By cell: its place in the path being walked, counted from 1, or 0. */
  readonly #places: Uint8Array;
  /** By face: whether a walk may do without it once. */
  readonly #isSpare: Uint8Array;

  /** `shown` is the draft's face on each cell, which it keeps up to date. */
  constructor(shown: Int32Array, size: number, faces: number) {
    this.#shown = shown;
    this.#touching = new Touching(size);
    this.#places = new Uint8Array(shown.length);
    this.#isSpare = new Uint8Array(faces);
    this.traps = new Int32Array(faces * shown.length);
  }

  add(forwards: Faces): void {
    const others = this.#words.filter((word) => word.forwards.join() !== forwards.join());
    this.#words = [{ forwards, backwards: [...forwards].reverse() }, ...others].slice(0, MOST_WORDS);
  }

  /** The path of one that the board spells. */
  find(): number[] | undefined {
    this.#isSpare.fill(0);
    for (const { forwards } of this.#words) {
      const path = this.#walk(forwards);
      if (path) return path;
    }
    return undefined;
  }

  /** Fills `traps` for these faces. */
  findTraps(faces: Faces): void {
    const isSpare = this.#isSpare.fill(0);
    for (const face of faces) isSpare[face] = 1;
    this.traps.fill(0);
    for (const { forwards, backwards } of this.#words) {
      if (forwards.some((face) => isSpare[face])) this.#walk(forwards);
      // A walk starts on a tile that is there, so a gap at a word's start is found from its end.
      if (isSpare[forwards[0]!]) this.#walk(backwards);
    }
  }

  /** Gives a path that spells the word, and marks a trap on each that lacks one spare face. */
  #walk(word: Faces): number[] | undefined {
    const shown = this.#shown;
    this.steps += STEPS_PER_WORD;
    let whole: number[] | undefined;
    for (let cell = 0; cell < shown.length; cell++) {
      if (shown[cell] === word[0]) whole = this.#step(word, 1, cell, NO_TRAP) ?? whole;
    }
    return whole;
  }

  /** Walks on from `cell`, the path's tile number `place`. Once the path has lacked a face, `trap` is where. */
  #step(word: Faces, place: number, cell: number, trap: number): number[] | undefined {
    const shown = this.#shown;
    const places = this.#places;
    let whole: number[] | undefined;
    places[cell] = place;
    if (place < word.length) {
      const { cells: touched, starts } = this.#touching;
      const face = word[place]!;
      const mayLack = trap === NO_TRAP && this.#isSpare[face] === 1;
      for (let at = starts[cell]!, end = starts[cell + 1]!; at < end; at++) {
        const next = touched[at]!;
        const fits = shown[next] === face;
        if (!(fits || mayLack) || places[next]) continue;
        whole = this.#step(word, place + 1, next, fits ? trap : face * shown.length + next) ?? whole;
      }
    } else if (trap !== NO_TRAP) this.traps[trap] = TRAP_COST;
    else whole = word.map((_, each) => places.indexOf(each + 1));
    places[cell] = 0;
    return whole;
  }
}
