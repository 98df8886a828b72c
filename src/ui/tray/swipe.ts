import { BLOCKED, type Board, touches } from "../../engine/board/board.ts";

/** A place on the board, in tiles from its top left corner: the first tile's centre is at 0.5, 0.5. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/**
 * A moving finger takes a tile only this close to its centre. The line between two diagonal centres passes the tiles
 * beside it at 0.71, so a diagonal may stray by 0.31 of a tile, and a straight swipe by 0.4.
 */
const REACH = 0.4;

/** The tile under a finger that comes down. All of its square counts. */
export function cellAt({ rows, columns, tiles }: Board, { x, y }: Point): number | undefined {
  const cell = Math.floor(y) * columns + Math.floor(x);
  return x >= 0 && x < columns && y >= 0 && y < rows && tiles[cell] !== BLOCKED ? cell : undefined;
}

/**
 * The path after the finger has moved between two points. The whole line between them counts, so a fast swipe that
 * reports few points skips no tile. Going back to the tile before the last gives the last one up.
 */
export function slide(board: Board, path: readonly number[], from: Point, to: Point): number[] {
  const next = [...path];
  for (const cell of cellsEntered(board, from, to)) {
    const last = next.at(-1);
    if (cell === next.at(-2)) next.pop();
    else if (!next.includes(cell) && (last === undefined || touches(board, last, cell))) next.push(cell);
  }
  return next;
}

/**
 * The path after a tap. A tile that touches the last one is added, an earlier tile of the path becomes its end again,
 * and any other tile starts afresh.
 */
export function tap(board: Board, path: readonly number[], cell: number): number[] {
  const last = path.at(-1);
  if (path.includes(cell)) return path.slice(0, path.indexOf(cell) + 1);
  return last !== undefined && touches(board, last, cell) ? [...path, cell] : [cell];
}

/** The tiles within reach of a line, in the order it passes them. */
function cellsEntered({ columns, tiles }: Board, from: Point, to: Point): number[] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const passes = tiles.flatMap((tile, cell) => {
    const [x, y] = [(cell % columns) + 0.5 - from.x, Math.floor(cell / columns) + 0.5 - from.y];
    const along = Math.min(1, Math.max(0, (x * dx + y * dy) / (dx * dx + dy * dy) || 0));
    return tile !== BLOCKED && Math.hypot(x - along * dx, y - along * dy) <= REACH ? [{ cell, along }] : [];
  });
  return passes.sort((a, b) => a.along - b.along).map(({ cell }) => cell);
}
