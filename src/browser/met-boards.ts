import type { Board } from "../engine/board/board.ts";
import { hasMet, meet } from "../engine/game/solo/met-boards.ts";
import { stored } from "./storage.ts";

export const savedBoards = stored<readonly string[]>("met-boards", 1, (data) =>
  Array.isArray(data) ? data.map(String) : undefined,
);

export function noteAnswersSeen(board: Board, lang: string): void {
  const met = savedBoards.read() ?? [];
  if (!hasMet(met, board, lang)) savedBoards.write(meet(met, board, lang));
}
