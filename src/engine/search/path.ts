// Paths that go on from cells that a player chose. The searches keep no such start, and a page needs no dictionary here.
import { lettersOf } from "../../languages/fold.ts";
import { type Board, neighbours, touches, WILD } from "../board/board.ts";

/** A drawing is not worth a wait, even on a board of one repeated letter. */
const MOST_STEPS = 5_000;

/** The start of the text that a tile spells, or "" if it spells none. */
function spelledBy(tile: string | undefined, text: string): string {
  if (tile === WILD) return lettersOf(text)[0] ?? "";
  return tile && text.startsWith(tile) ? tile : "";
}

/** What each cell of a path spells of the word, as far as the two agree. It tells which letter a wild tile stands for. */
export function piecesAlong({ tiles }: { tiles: readonly (string | null)[] }, path: readonly number[], word: string) {
  const pieces: string[] = [];
  let rest = word;
  for (const cell of path) {
    const piece = spelledBy(tiles[cell] ?? undefined, rest);
    if (piece === "") break;
    pieces.push(piece);
    rest = rest.slice(piece.length);
  }
  return pieces;
}

/** The place in a path of the first cell that does not touch the one before it, or -1. */
export function firstGap(board: Pick<Board, "columns">, path: readonly number[]): number {
  return path.findIndex((cell, place) => place > 0 && !touches(board, path[place - 1]!, cell));
}

/** A path that spells the letters, begins with the cells of `start` and is one that `accept` likes. */
export function findPath(
  board: Board,
  letters: string,
  start: readonly number[] = [],
  accept: (path: readonly number[]) => boolean = () => true,
): readonly number[] | undefined {
  let steps = 0;
  function extend(path: readonly number[], rest: string): readonly number[] | undefined {
    if (rest === "") return accept(path) ? path : undefined;
    const last = path.at(-1);
    for (const cell of last === undefined ? board.tiles.keys() : neighbours(board, last)) {
      const piece = spelledBy(board.tiles[cell], rest);
      if (piece === "" || path.includes(cell) || ++steps > MOST_STEPS) continue;
      const whole = extend([...path, cell], rest.slice(piece.length));
      if (whole) return whole;
    }
    return undefined;
  }
  const pieces = piecesAlong(board, start, letters);
  if (pieces.length < start.length || firstGap(board, start) >= 0) return undefined;
  return extend(start, letters.slice(pieces.join("").length));
}
