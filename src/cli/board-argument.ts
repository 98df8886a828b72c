// BOARD is a file or the board itself, and the two can look alike: `oeet/spag/jnel/verc`, `board.txt` (3×3, one blocked).
import type { Board } from "../engine/board/board.ts";
import { type BoardFileOptions, parseBoardFile } from "../engine/board/parse-file.ts";
import { isPacked } from "../engine/lexicon/format.ts";
import { attempt, Refusal } from "../refusal.ts";
import { BadInput } from "./bad-input.ts";
import { type InputFile, readInputFile, STANDARD_INPUT, statusOf } from "./files.ts";

/** The board's text, or the file that holds it. */
export type BoardSource = string | InputFile;

const SURELY_A_PATH = /^(\.{0,2}\/(?!.*\/$)|~)|\\|\.(txt|text|csv|tsv|dat|dic|lst|list|board|bbd|json|md|xlsx?)$/i;
const SURELY_TEXT = /[\n"|]|^\/b\/[A-Z]/;
const PERHAPS_A_PATH = /\/|\.\w+$/;

export const namesFile = async (argument: string): Promise<boolean> =>
  argument === STANDARD_INPUT ||
  (SURELY_A_PATH.test(argument) && !SURELY_TEXT.test(argument)) ||
  (await statusOf(argument)) !== undefined;

export async function findBoard(argument: string): Promise<BoardSource> {
  return (await namesFile(argument)) ? readInputFile(argument) : argument;
}

/** The board, or what to tell the user instead. */
export function readBoard(source: BoardSource, options: BoardFileOptions = {}): Board | BadInput {
  const isText = typeof source === "string";
  if (!isText && isPacked(source.bytes)) return new BadInput(`${source.name} is a packed dictionary, not a board.`);
  const board = attempt(() => parseBoardFile(isText ? source : source.bytes, options));
  if (!(board instanceof Refusal)) return board;
  if (!isText) return new BadInput(`${source.name}: ${board.message}`);
  const mayBeMissing = PERHAPS_A_PATH.test(source) && !hasRowsOfAlmostASquare(source);
  return new BadInput(
    mayBeMissing ? `There is no such file as “${source}”, nor is it a board: ${board.message}` : board.message,
  );
}

function hasRowsOfAlmostASquare(text: string): boolean {
  const rows = text.split(/[-/|]/).map((row) => row.replace(/[\s,;]/g, ""));
  return rows.length > 2 && rows.every((row) => Math.abs(row.length - rows.length) <= 1);
}
