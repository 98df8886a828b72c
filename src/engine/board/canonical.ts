// The small reader that any page can carry. Every other notation needs parse.ts, which a page loads on demand.
import { fold, isSpellable } from "../../languages/fold.ts";
import { BLOCKED, type Board, formatBoard, WILD } from "./board.ts";
import { byCase, fitsOneTile } from "./readings.ts";

/** The board that `formatBoard` writes as exactly this text, if there is one. */
export function readCanonical(text: string): Board | undefined {
  const [size = "", statedColumns] = /^\d+x(\d+):/.exec(text) ?? [];
  const lines = text.slice(size.length).split("-");
  const isSplit = text.includes(",") || size === "1x1:";
  const written = lines.flatMap((line) => (isSplit ? line.split(",") : (byCase(line) ?? [line])));
  const columns = size ? Number(statedColumns) : written.length / lines.length;
  const rows = written.length / columns;
  if (!Number.isInteger(rows) || !Number.isInteger(columns) || !written.every(isTile)) return undefined;
  const board = { rows, columns, tiles: written.map((tile) => (tile === "_" ? BLOCKED : fold(tile))) };
  return rows > 0 && formatBoard(board) === text ? board : undefined;
}

const isTile = (text: string) => text === "_" || text === WILD || (isSpellable(text) && fitsOneTile(text));
