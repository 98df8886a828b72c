import type { Board } from "../../../engine/board/board.ts";
import type { Answer } from "./answer.tsx";
import { guidePath, litCells } from "./guide.ts";

interface Marks {
  path?: readonly number[] | undefined;
  lit?: readonly number[] | undefined;
  mood?: "good" | "bad";
}

/** What an answer draws on the tray. */
export function marksOf(board: Board, answer: Answer | undefined): Marks {
  if (answer?.kind === "verdict") return { path: answer.verdict.path, mood: answer.verdict.valid ? "good" : "bad" };
  if (answer?.kind !== "guide") return {};
  const { guide } = answer;
  return { path: guidePath(board, guide), lit: litCells(guide), ...(guide.backTo !== undefined && { mood: "bad" }) };
}
