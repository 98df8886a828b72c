// The ways in which a run of letters, or a row of such runs, can be read as tiles.
import { capital, lettersOf } from "../../languages/fold.ts";

/** Letters with no separator between them. A blocked cell is `_`, and brackets hold a whole tile: `E[Qu]TT`. */
export type Run = string;
export type Tiles = string[];

const isSmall = (unit: string) => unit[0] !== "[" && capital(unit) !== unit;

/** A tile for each letter, and for each pair of brackets. */
export function unitsOf(run: Run): Tiles {
  return run.includes("[") ? (run.match(/\[[^[\]]+\]|\P{M}\p{M}*/gu) ?? []) : lettersOf(run);
}

export const fitsOneTile = (run: Run): boolean => unitsOf(run).length <= (/[_*[]/.test(run) ? 1 : 2);

/** A run that can only be a tile. Two other letters may as well be a row. */
export const isSurelyTile = (run: Run): boolean => unitsOf(run).length === 1 || /^qu$/i.test(run);

/** As the canonical form writes them: a small letter shares the tile of the capital before it. */
export function byCase(run: Run): Tiles | undefined {
  const tiles: Tiles = [];
  let open = false;
  for (const unit of unitsOf(run)) {
    if (!isSmall(unit)) tiles.push(unit);
    else if (open) tiles.push(tiles.pop() + unit);
    else return undefined;
    open = unit[0] !== "[" && unit !== unit.toLowerCase();
  }
  return tiles;
}

/** As `unitsOf`, except that Q and a U after it share a tile. */
export function withQuJoined(run: Run): Tiles {
  return run.match(/\[[^[\]]+\]|qu(?!\p{M})|\P{M}\p{M}*/giu) ?? [];
}

/** Every reading of runs that are known to be one stretch of tiles, the likeliest first. */
export function readingsOf(runs: readonly Run[]): Tiles[] {
  const joined = runs.join("");
  const readings = [byCase(joined), unitsOf(joined), runs.flatMap(withQuJoined)];
  return [...(runs.every(fitsOneTile) ? [[...runs]] : []), ...readings.filter((tiles) => tiles !== undefined)];
}
