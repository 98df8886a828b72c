import { type Board, touches } from "../../engine/board/board.ts";
import { findPath, piecesAlong } from "../../engine/search/path.ts";

/** The word so far. */
export interface Spelling {
  readonly letters: string;
  /** The cells that the player chose for the letters. Typed letters have none, and any path may spell them. */
  readonly tapped?: readonly number[] | undefined;
}

/** The letters of some cells. A wild tile keeps the letter that it has in `word`, if any. */
export function spellingOf(board: Board, cells: readonly number[], word = ""): Spelling {
  const pieces = piecesAlong(board, cells, word);
  const letters = cells.map((cell, place) => pieces[place] ?? board.tiles[cell]).join("");
  return { letters, tapped: cells.length > 0 ? cells : undefined };
}

/**
 * A tap adds its tile, even one that does not touch the last: the answer then says so. On the last tile it takes that
 * back, and on an earlier one it goes back to there. `path` is what the tray shows for the folded letters.
 */
export function spellingAfterTap(
  board: Board,
  { letters, tapped }: Spelling,
  path: readonly number[],
  cell: number,
): Spelling {
  const along = (cells: readonly number[]) => spellingOf(board, cells, letters);
  const tile = board.tiles[cell];
  const last = path.at(-1);
  if (!tile) return { letters, tapped };
  if (cell === last) return along(path.slice(0, -1));
  if (path.includes(cell)) return along(path.slice(0, path.indexOf(cell) + 1));
  const isWhole = along(path).letters === letters;
  if (tapped || (isWhole && (last === undefined || touches(board, last, cell)))) return along([...path, cell]);

  // Typed letters may reach the tile another way, or end in the Q of this Qu.
  const reaching = (text: string) => findPath(board, text, [], (cells) => cells.at(-1) === cell);
  const rerouted = reaching(letters + tile) ?? reaching(letters + tile.slice(1));
  if (rerouted) return along(rerouted);
  return isWhole ? along([...path, cell]) : { letters: letters + tile };
}
