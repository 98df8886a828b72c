// From lines of text to rows of runs: sizes, separators and characters that do not belong.
import { Refusal } from "../../refusal.ts";
import type { Row, Size } from "./layout.ts";
import { fitsOneTile } from "./readings.ts";

const QUOTES = /["'`“”„‘’«»]/g;
const SIZE = /^[\s,;]*([1-9]\d*)(?:\s*[x×]\s*|[\s,;]+)([1-9]\d*)(?!\d)\s*:?/i;
/** With the dashes that phones and word processors put in place of a hyphen. */
const ROW_BREAK = /[-/|\u2010-\u2015\u2212]/;
const TILE_BREAK = /[\s,;]+/;
const LOOKALIKES: Readonly<Record<string, string>> = { 0: "O", 1: "I", 2: "Z", 5: "S", 8: "B" };

const runsIn = (text: string): Row => text.split(TILE_BREAK).filter((run) => run !== "");

/** The lines that have something on them, without a spreadsheet's quotes. */
export function filledLines(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(QUOTES, "").trim()).filter((line) => /[^\s,;]/.test(line));
}

export function scan(lines: readonly string[]): { rows: Row[]; size: Size | undefined } {
  const [first = "", ...others] = lines;
  const sized = SIZE.exec(first);
  const body = filledLines([first.slice(sized?.[0].length), ...others]).map((line) =>
    line.replaceAll("…", "___").replace(/[#.]/g, "_").replaceAll("?", "*"),
  );

  const pieces = body.map((line) => line.split(ROW_BREAK));
  // A board drawn as a table has a row on each line, and bars or dashes between its tiles.
  const isTable = body.length > 1 && pieces.flat().every((piece) => fitsOneTile(piece.trim()));
  const rows = filledLines(isTable ? pieces.map((line) => line.join(" ")) : pieces.flat());
  return {
    rows: rows.map((row, index) => readRow(row, index + 1)),
    size: sized ? { rows: Number(sized[1]), columns: Number(sized[2]) } : undefined,
  };
}

function readRow(text: string, row: number): Row {
  const stray = /[^\p{L}\p{M}_*\s,;]|(?<![\p{L}\p{M}])\p{M}/u.exec(text)?.[0];
  if (stray !== undefined) {
    const letter = LOOKALIKES[stray];
    throw new Refusal("bad-board", (texts) =>
      letter ? texts.digitForLetter(row, stray, letter) : texts.notALetter(row, stray),
    );
  }
  // Empty cells around a spreadsheet's rows mean nothing, but one inside a row would shift the tiles after it.
  const cells = text.split(/[,;]/).map((cell) => cell.trim() !== "");
  const gap = cells.indexOf(false, cells.indexOf(true));
  if (gap >= 0 && cells.includes(true, gap)) throw new Refusal("bad-board", (texts) => texts.emptyCell(row, gap + 1));
  return runsIn(text);
}
