// Reads lines that hold a board and nothing else.
import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";
import { attempt, Refusal } from "../../refusal.ts";
import { BLOCKED, type Board } from "./board.ts";
import { withHoles } from "./holes.ts";
import { type Layout, layOut, type Size } from "./layout.ts";
import { runsOf, scan } from "./scan.ts";

export interface Reading {
  readonly rule: FoldRule | undefined;
  /** The two-letter dice that the language has besides Qu. */
  readonly pairs?: readonly string[] | undefined;
  readonly maxCells: number;
}

/** A separator at a row's end, or two together. */
const GAP = /^[\s,;]|[\s,;]{2}|[\s,;]$/;

const RUN = /[\p{L}_*?#]+/gu;

export const isSquare = (board: Size | Refusal): boolean => !(board instanceof Refusal) && board.rows === board.columns;

/** The board as it is written, or else as one of the mendings reads it. A refusal is about the text as written. */
export function readLines(lines: readonly string[], reading: Reading): Board | Refusal {
  const board = attempt(() => readExactly(lines, reading));
  if (!(board instanceof Refusal)) return board;
  for (const mended of [respelled(lines, reading.rule), withoutFullStop(lines), ...withPairs(lines, reading.pairs)]) {
    const other = mended && attempt(() => readExactly(mended, reading));
    if (other && !(other instanceof Refusal)) return other;
  }
  return board;
}

/** With a tile for each letter of a respelling: `1x4:BÄR` as B, A, E, R. */
function respelled(lines: readonly string[], rule: FoldRule | undefined): string[] | undefined {
  return rule && lines.map((line) => fold(line, rule));
}

/** With the language's two-letter dice as tiles: in the rows that are too long, or else everywhere. */
function withPairs(lines: readonly string[], pairs: readonly string[] = []): string[][] {
  if (pairs.length === 0) return [];
  const runs = lines.join(" ").match(RUN) ?? [];
  const width = runs.reduce((least, run) => Math.min(least, run.length), Number.POSITIVE_INFINITY);
  const pair = new RegExp(pairs.join("|"), "giu");
  const bracketed = (run: string) => run.replace(pair, "[$&]");
  return [
    lines.map((line) => line.replace(RUN, (run) => (run.length > width ? bracketed(run) : run))),
    lines.map(bracketed),
  ];
}

/** A full stop or a question mark is a tile too, so it ends a sentence only where the board has no room for it. */
function withoutFullStop(lines: readonly string[]): string[] | undefined {
  const last = lines.findLastIndex((line) => line.trim() !== "");
  const line = lines[last]?.trimEnd() ?? "";
  return /[.!?…。]$/.test(line) ? [...lines.slice(0, last), line.replace(/[.!?…。]{1,3}$/, "")] : undefined;
}

function readExactly(lines: readonly string[], { rule, maxCells }: Reading): Board {
  const { rows, size } = scan(lines);
  const layOutRows = (rows: readonly string[]) => attempt(() => layOut(runsOf(rows), size));
  const plain = layOutRows(rows);
  const isTidySquare = isSquare(plain) && !rows.some((row) => GAP.test(row));
  const holed = isTidySquare ? undefined : withHoles(rows, maxCells);
  // Uneven gaps around a full square are only untidy.
  const layout = holed && (holed.isCertain || !isSquare(plain)) ? firstSound(layOutRows(holed.rows), plain) : plain;
  if (layout instanceof Refusal) throw layout;
  return foldTiles(layout, rule);
}

function firstSound(first: Layout | Refusal, second: Layout | Refusal): Layout | Refusal {
  return first instanceof Refusal && !(second instanceof Refusal) ? second : first;
}

function foldTiles(layout: Layout, rule: FoldRule | undefined): Board {
  const bare = layout.tiles.map((tile) => (tile[0] === "[" ? tile.slice(1, -1) : tile));
  const tiles = bare.map((tile) => (tile === "_" ? BLOCKED : fold(tile, rule)));
  const long = tiles.findIndex((tile) => tile.length > 2 && lettersOf(tile).length > 2);
  if (long < 0) return { ...layout, tiles };
  throw new Refusal("bad-board", (texts) =>
    texts.longTile({ row: Math.floor(long / layout.columns) + 1, tile: tiles[long]! }),
  );
}
