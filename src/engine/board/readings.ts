// The ways in which a run of letters, or a row of such runs, can be read as tiles.
import { capital, lettersOf } from "../../languages/fold.ts";

/** Letters with no separator between them. A blocked cell is `_`. */
export type Run = string;
export type Tiles = string[];

const isSmall = (letter: string) => capital(letter) !== letter;

export const fitsOneTile = (run: Run): boolean => lettersOf(run).length <= (/[_*]/.test(run) ? 1 : 2);

/** As the canonical form writes them: a small letter shares the tile of the capital before it. */
export function byCase(run: Run): Tiles | undefined {
  const tiles: Tiles = [];
  let open = false;
  for (const letter of lettersOf(run)) {
    if (!isSmall(letter)) tiles.push(letter);
    else if (open) tiles.push(tiles.pop() + letter);
    else return undefined;
    open = letter !== letter.toLowerCase();
  }
  return tiles;
}

/** A tile for each letter, except that Q and a U after it share one. */
export function withQuJoined(run: Run): Tiles {
  return run.match(/qu(?!\p{M})|\P{M}\p{M}*/giu) ?? [];
}

/** Every reading of runs that are known to be one stretch of tiles, the likeliest first. */
export function readingsOf(runs: readonly Run[]): Tiles[] {
  const joined = runs.join("");
  const readings = [byCase(joined), lettersOf(joined), runs.flatMap(withQuJoined)];
  return [...(runs.every(fitsOneTile) ? [[...runs]] : []), ...readings.filter((tiles) => tiles !== undefined)];
}
