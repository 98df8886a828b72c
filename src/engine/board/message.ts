// Chooses the board among a message's passages.
import { Refusal } from "../../refusal.ts";
import { excerpt } from "../typed-text.ts";
import type { Board } from "./board.ts";
import {
  betweenProse,
  differsInStyle,
  hasText,
  inSentences,
  type Passage,
  tidy,
  underTitles,
  WORD,
  widthOf,
} from "./passages.ts";
import { isSquare, type Reading, readLines } from "./read-lines.ts";

/** Below this many cells, too much text happens to look like a board. */
const FEWEST_CELLS = 9;

const sizeOf = ({ lines }: Passage) => lines.join("").replace(/[^\p{L}_#*]/gu, "").length;

/**
 * The largest board that the text holds besides words that are plainly no rows, or why its likeliest part is none.
 * `whole` is how the whole text reads.
 */
export function boardInMessage(lines: readonly string[], whole: Board | Refusal, reading: Reading): Board | Refusal {
  const paragraphs = betweenProse(lines);
  const passages = [...underTitles(lines), ...paragraphs, ...(whole instanceof Refusal ? inSentences(lines) : [])];
  const found = passages
    .filter(
      (passage) => passage.lines.join("").length >= FEWEST_CELLS && [...passage.above, ...passage.below].length > 0,
    )
    .map((passage) => ({ passage, board: readLines(passage.lines, reading) }));

  const boards = found.flatMap(({ passage, board }) =>
    board instanceof Refusal || !standsApart(passage, board, whole) ? [] : [withNote(board, passage)],
  );
  const [best, ...others] = boards.sort((a, b) => b.tiles.length - a.tiles.length);
  const mistyped = found.find(
    ({ passage, board }) =>
      board instanceof Refusal &&
      paragraphs.includes(passage) &&
      !passage.isInline &&
      isMistypedBoard(passage, best?.tiles.length ?? 0),
  );
  if (mistyped && whole instanceof Refusal) return mistyped.board;
  if (!best) return whole;
  const hasRival = others.some(({ tiles }) => tiles.length === best.tiles.length && `${tiles}` !== `${best.tiles}`);
  return hasRival ? new Refusal("bad-board", (texts) => texts.severalBoards) : best;
}

function withNote(board: Board, { above, below }: Passage): Board {
  return { ...board, skippedTitle: excerpt(tidy(above[0] ?? below[0]!)) };
}

function isMistypedBoard(passage: Passage, cellsOfBest: number): boolean {
  const { lines, above, below } = passage;
  const isAmongSentences = [...above.slice(-1), ...below.slice(0, 1)].every(
    (line) => WORD.test(line) && widthOf(line) > 6,
  );
  return isAmongSentences && lines.filter(hasText).length > 2 && sizeOf(passage) > cellsOfBest + 2;
}

/** Whether what lies around the passage is plainly no mistyped part of its board. */
function standsApart({ lines, above, below, isInline }: Passage, board: Board, whole: Board | Refusal): boolean {
  if (board.tiles.length < FEWEST_CELLS) return false;
  const around = [...above, ...below].map(tidy);
  if (around.some((text) => isMostlyTiles(text) || /^\d+x\d+:\S/.test(text))) return false;
  if (isInline) return isSquare(board);
  const rows = lines.join("\n");
  const isOtherText = (line: string, isTitle: boolean) =>
    (isSquare(board) && differsInStyle(line, rows)) ||
    (whole instanceof Refusal && !mayBeRow(tidy(line), board, isTitle, isTitle || above.length > 0 ? 0 : 1));
  return above.every((line) => isOtherText(line, true)) && below.every((line) => isOtherText(line, false));
}

/** A mistyped row is about as wide as the board. Beside a square, it may differ only by `slack` tiles. */
function mayBeRow(text: string, board: Board, isTitle: boolean, slack: number): boolean {
  if ((isTitle || isSquare(board)) && WORD.test(text) && /\p{L}{2} \S{2}|\p{L}{3} /u.test(text)) return false;
  const isNear = (width: number) => Math.abs(width - board.columns) <= (isSquare(board) ? slack : 2);
  return /\p{L}/u.test(text) && (isNear(widthOf(text)) || isNear(text.length));
}

/** Text such as "T A 7 N". */
function isMostlyTiles(text: string): boolean {
  const words = text.split(" ").filter((word) => /\p{L}/u.test(word));
  return 2 * words.filter((word) => word.length === 1).length > words.length;
}
