import { MAX_HTTP_CELLS } from "../../app/limits.ts";
import type { Board } from "../../board/board.ts";
import { parseBoard } from "../../board/parse.ts";
import { Refusal } from "../../refusal.ts";

const FEWEST_LETTERS = 9;
const ONE_RUN = /^\s*[\p{L}\p{M}]+\s*$/u;

/** A board in any notation or encoding, or why it is none. */
export function readBoard(source: string | Uint8Array, lang: string | undefined): Board | Refusal {
  try {
    return parseBoard(source, { lang, maxCells: MAX_HTTP_CELLS });
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** Whether pasted text is meant as a whole board. A bare run of letters must be that long, or it is just letters. */
export function isMeantAsBoard(text: string, shortestRun: number): boolean {
  const letters = text.match(/[\p{L}_#]/gu)?.length ?? 0;
  return ONE_RUN.test(text) ? letters >= shortestRun : letters >= FEWEST_LETTERS || /\d\s*:/.test(text);
}
