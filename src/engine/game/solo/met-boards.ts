// The boards that a player has played or seen the answers to. A round on one of them sets no record.
import type { Board } from "../../board/board.ts";

const MOST_BOARDS = 500;

/** The same for a board however it is turned. Two rolls next to never show the very same tiles. */
const markOf = ({ tiles }: Board, lang: string) => `${lang} ${[...tiles].sort().join("")}`;

export const hasMet = (met: readonly string[], board: Board, lang: string): boolean =>
  met.includes(markOf(board, lang));

export function meet(met: readonly string[], board: Board, lang: string): readonly string[] {
  return hasMet(met, board, lang) ? met : [markOf(board, lang), ...met].slice(0, MOST_BOARDS);
}
