import { type Board, touches } from "../../../engine/board/board.ts";
import { findPath } from "../../../ui/pages/front/path.ts";

/** The letters so far, and the cells that spell them. Where no cells do, the path spells only their start. */
export interface Spelling {
  readonly letters: string;
  readonly path: readonly number[];
}

/** A tap adds its tile. On the last tile it takes that back, and on an earlier one it goes back to there. */
export function tap(board: Board, { letters, path }: Spelling, cell: number, lit: readonly number[] = []): Spelling {
  const spell = (cells: readonly number[]) => ({
    letters: cells.map((each) => board.tiles[each]).join(""),
    path: cells,
  });
  const tile = board.tiles[cell];
  const last = path.at(-1);
  if (!tile) return { letters, path };
  if (cell === last) return spell(path.slice(0, -1));
  if (path.includes(cell) && !lit.includes(cell)) return spell(path.slice(0, path.indexOf(cell) + 1));
  const isWhole = spell(path).letters === letters;
  if (isWhole && (last === undefined || touches(board, last, cell)) && !path.includes(cell)) {
    return spell([...path, cell]);
  }
  // The same letters may reach the tile another way, or end in the Q of this Qu.
  const reaching = (text: string) => findPath(board, text, (cells) => cells.at(-1) === cell);
  const rerouted = reaching(letters + tile) ?? reaching(letters + tile.slice(1));
  if (rerouted) return spell(rerouted);
  return isWhole ? spell([...path, cell]) : { letters: letters + tile, path };
}
