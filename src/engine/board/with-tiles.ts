import type { Board } from "./board.ts";
import { readCanonical } from "./canonical.ts";

export type WithTiles<Result> = Result & Pick<Board, "rows" | "columns"> & { tiles: string[] };

/** An answer that holds cell numbers, with what they refer to, so that no client has to parse `EQuTT`. */
export function withTiles<Result extends { board: string }>(answer: Result): WithTiles<Result> {
  const { rows, columns, tiles } = readCanonical(answer.board)!;
  return Object.assign({ board: answer.board, rows, columns, tiles: [...tiles] }, answer);
}
