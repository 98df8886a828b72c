import { neighbours } from "../../board/board.ts";

const MOST_WORDS = 40;
const STEPS_PER_WORD = 8;
const NO_GAP = -1;

/**
 * The latest words that a draft spelled and must not. The same few keep coming back, and looking for these takes a
 * fraction of a search of the dictionary. Words and boards are given as the numbers of their faces.
 */
export class UnwantedWords {
  /** The work done so far, in cells looked at. */
  steps = 0;
  #words: { readonly forwards: readonly number[]; readonly backwards: readonly number[] }[] = [];
  readonly #shown: Int32Array;
  readonly #neighbours: readonly (readonly number[])[];
  readonly #path: number[] = [];

  /** `shown` is the draft's face on each cell, which it keeps up to date. */
  constructor(shown: Int32Array, size: number) {
    this.#shown = shown;
    this.#neighbours = Array.from(shown, (_, cell) => neighbours({ rows: size, columns: size }, cell));
  }

  add(forwards: readonly number[]): void {
    const others = this.#words.filter((word) => word.forwards.join() !== forwards.join());
    this.#words = [{ forwards, backwards: [...forwards].reverse() }, ...others].slice(0, MOST_WORDS);
  }

  /** The path of one that the board spells. */
  find(): number[] | undefined {
    let found: number[] | undefined;
    for (const { forwards } of this.#words) {
      this.#walk(forwards, [], () => {
        found ??= [...this.#path];
      });
      if (found) break;
    }
    return found;
  }

  /** Reports each cell on which one of these faces would complete an unwanted word. */
  findTraps(faces: readonly number[], report: (face: number, cell: number) => void): void {
    for (const { forwards, backwards } of this.#words) {
      // A walk starts on a tile that is there, so a gap at a word's start is found from its end.
      for (const word of faces.includes(forwards[0]!) ? [forwards, backwards] : [forwards]) {
        this.#walk(word, faces, (gap) => gap !== NO_GAP && report(word[gap]!, this.#path[gap]!));
      }
    }
  }

  /** Calls `reached` on each path that spells the word, with at most one place that lacks its face: one of `spare`. */
  #walk(word: readonly number[], spare: readonly number[], reached: (gap: number) => void): void {
    const [shown, path] = [this.#shown, this.#path];
    const step = (cell: number, gap: number): void => {
      const place = path.push(cell);
      if (place === word.length) reached(gap);
      else {
        const mayLack = gap === NO_GAP && spare.includes(word[place]!);
        for (const next of this.#neighbours[cell]!) {
          const fits = shown[next] === word[place];
          if ((fits || mayLack) && !path.includes(next)) step(next, fits ? gap : place);
        }
      }
      path.pop();
    };
    for (let cell = 0; cell < shown.length; cell++) if (shown[cell] === word[0]) step(cell, NO_GAP);
    this.steps += STEPS_PER_WORD;
  }
}
