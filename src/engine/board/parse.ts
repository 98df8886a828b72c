import { requireLanguage } from "../../languages/index.ts";
import { Refusal } from "../../refusal.ts";

import { MAX_CELLS } from "../limits.ts";
import { linesOf } from "../typed-text.ts";
import { type Board, withQu } from "./board.ts";
import { boardInMessage } from "./message.ts";
import { isSquare, type Reading, readLines } from "./read-lines.ts";
import { isFilled } from "./scan.ts";
import { arrayBoard, fencedBoard, namedBoard, withoutMarkup } from "./wrappings.ts";

export interface ParseOptions {
  /** Read every lone Q as Qu. */
  qu?: boolean | undefined;
  /** Fold the tiles by this built-in language's rule. Without it, letters are taken exactly. */
  lang?: string | undefined;
  maxCells?: number | undefined;
}

/** Room for a message around the board, in letters. */
const MESSAGE_LETTERS = 2000;
/** Room for separators, borders and padding, in characters for each letter allowed. */
const CHARACTERS_PER_LETTER = 16;

/** Two letters that a language counts as one, and that its dice may show on one face. */
const PAIRS = new Map(Object.entries({ ca: "ny", cs: "ch", es: "ch ll rr", hr: "dž lj nj", nl: "ij" }));

/** Reads a board from any of its notations. A file's bytes go through `parseBoardFile`, which few pages need. */
export function parseBoard(text: string, { qu, lang, maxCells = MAX_CELLS }: ParseOptions = {}): Board {
  const rule = lang === undefined ? undefined : requireLanguage(lang);

  const board =
    parseUsual(text, maxCells) ?? parseAny(text, { rule, pairs: PAIRS.get(lang ?? "")?.split(" "), maxCells });
  return qu ? withQu(board) : board;
}

/** What nearly every request sends: a square run of A–Z, or the canonical form with one letter on each tile. */
function parseUsual(text: string, maxCells: number): Board | undefined {
  if (text.length > maxCells) return undefined;
  const side = Math.sqrt(text.length);
  if (Number.isInteger(side) && /^(?:[a-z]+|[A-Z]+)$/.test(text)) {
    return { rows: side, columns: side, tiles: text.toLowerCase().split("") };
  }
  if (!/^[A-Z]{2,}(?:-[A-Z]{2,})+$/.test(text)) return undefined;
  const rows = text.toLowerCase().split("-");
  const columns = rows[0]!.length;
  if (rows.some((row) => row.length !== columns)) return undefined;
  return { rows: rows.length, columns, tiles: rows.join("").split("") };
}

function parseAny(text: string, reading: Reading): Board {
  const { maxCells } = reading;
  const tooLarge = () => new Refusal("too-large", (texts) => texts.tooManyCells({ limit: maxCells }));
  const mostLetters = 2 * maxCells + MESSAGE_LETTERS;
  if (hasMoreLetters(text, mostLetters)) throw tooLarge();
  const all = linesOf(text);
  const lines = all.slice(all.findIndex(isFilled), all.findLastIndex(isFilled) + 1);
  if (lines.reduce((sum, line) => sum + line.length + 1, 0) > mostLetters * CHARACTERS_PER_LETTER) throw tooLarge();

  const board = findBoard(lines, reading);
  if (board instanceof Refusal) throw hasMoreLetters(text, maxCells) ? tooLarge() : board;
  if (board.tiles.length > maxCells) throw tooLarge();
  return board;
}

/** The whole text as a board; or else the board that a link or an array in it holds; or else one among its words. */
function findBoard(written: readonly string[], reading: Reading): Board | Refusal {
  const lines = withoutMarkup(written);
  const whole = readLines(lines, reading);
  if (isSquare(whole)) return whole;
  const text = lines.join("\n");
  const wrapped = whole instanceof Refusal && (namedBoard(text) ?? arrayBoard(text));
  if (wrapped) return readLines(wrapped, reading);
  const board = boardInMessage(lines, whole, reading);
  // A board that is too small to be told from a message's words may still be set apart by a code block.
  const fenced = board === whole && whole instanceof Refusal && fencedBoard(written);
  return fenced ? readLines(fenced, reading) : board;
}

function hasMoreLetters(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  const letter = /[\p{L}_#.*?]/gu;
  let count = 0;
  while (count <= limit && letter.test(text)) count++;
  return count > limit;
}
