import { type Board, neighbours } from "../../../engine/board/board.ts";

/** A drawing is not worth a wait, even on a board of one repeated letter. */
const MOST_STEPS = 5_000;

/** Cells that spell the letters and that `accept` likes. Unlike the engine's paths, it needs no dictionary. */
export function findPath(board: Board, letters: string, accept: (path: number[]) => boolean = () => true) {
  let steps = 0;
  function extend(path: number[], rest: string): number[] | undefined {
    if (rest === "") return accept(path) ? path : undefined;
    const last = path.at(-1);
    for (const cell of last === undefined ? board.tiles.keys() : neighbours(board, last)) {
      const tile = board.tiles[cell];
      if (!tile || !rest.startsWith(tile) || path.includes(cell) || ++steps > MOST_STEPS) continue;
      const whole = extend([...path, cell], rest.slice(tile.length));
      if (whole) return whole;
    }
    return undefined;
  }
  return extend([], letters);
}
