/** The search gives up on proving a path the cheapest after this many cells, and takes the best that it has. */
const MOST_TRIES = 500;
const STEPS_PER_TRY = 8;

export interface PathFound {
  /** Missing when the search gave up before it had any path. */
  readonly path: number[] | undefined;
  /** The work done, in cells looked at. */
  readonly steps: number;
}

/**
 * The cheapest path of `length` touching cells that uses no cell twice.
 * `costOf` prices a cell for each place in the path, and `neighbours` lists the cells that touch each cell.
 */
export function cheapestPath(
  length: number,
  neighbours: readonly (readonly number[])[],
  costOf: (place: number, cell: number) => number,
): PathFound {
  const cells = [...neighbours.keys()];

  // The least that the rest of a path can cost from each place and cell, if it could use cells twice.
  const least: number[][] = new Array(length);
  for (let place = length - 1; place >= 0; place--) {
    const after = least[place + 1];
    least[place] = cells.map((cell) => {
      let rest = after ? Infinity : 0;
      if (after) for (const next of neighbours[cell]!) rest = Math.min(rest, after[next]!);
      return costOf(place, cell) + rest;
    });
  }

  const path: number[] = [];
  let best: { path: number[] | undefined; cost: number } = { path: undefined, cost: Infinity };
  let tries = 0;
  const extend = (choices: readonly number[], spent: number): void => {
    const place = path.length;
    const bounds = least[place];
    if (!bounds) {
      best = { path: [...path], cost: spent };
      return;
    }
    const canWin = (cell: number) => spent + bounds[cell]! < best.cost;
    const open = choices.filter((cell) => canWin(cell) && !path.includes(cell));
    for (const cell of open.sort((a, b) => bounds[a]! - bounds[b]!)) {
      if (!canWin(cell) || tries++ > MOST_TRIES) return;
      path.push(cell);
      extend(neighbours[cell]!, spent + costOf(place, cell));
      path.pop();
    }
  };
  extend(cells, 0);
  return { path: best.path, steps: length * cells.length + STEPS_PER_TRY * tries };
}
