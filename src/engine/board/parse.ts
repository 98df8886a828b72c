import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";
import { requireLanguage } from "../../languages/index.ts";
import { Refusal } from "../../refusal.ts";
import { decodeText } from "../decode-text.ts";
import { MAX_CELLS } from "../limits.ts";
import { excerpt, linesOf } from "../typed-text.ts";
import { BLOCKED, type Board, withQu } from "./board.ts";
import { layOut } from "./layout.ts";
import { filledLines, scan } from "./scan.ts";

export interface ParseOptions {
  /** Read every lone Q as Qu. */
  qu?: boolean | undefined;
  /** Fold the tiles by this built-in language's rule. Without it, letters are taken exactly. */
  lang?: string | undefined;
  maxCells?: number | undefined;
}

const MOST_TITLE_LINES = 3;
const TITLE_LETTERS = 200;
/** Below this many cells, too much text happens to look like a board under a title. */
const FEWEST_CELLS_UNDER_TITLE = 9;
const WORD = /\p{L}{3}/u;

/** Reads a board from any of its notations, typed, pasted or as a file's bytes. */
export function parseBoard(source: string | Uint8Array, { qu, lang, maxCells = MAX_CELLS }: ParseOptions = {}): Board {
  const rule = lang === undefined ? undefined : requireLanguage(lang);
  const text = typeof source === "string" ? source : decodeText(source);
  const board = parseUsual(text, maxCells) ?? parseAny(text, rule, maxCells);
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

function parseAny(text: string, rule: FoldRule | undefined, maxCells: number): Board {
  const tooLarge = () => new Refusal("too-large", (texts) => texts.tooManyCells(maxCells));
  if (hasMoreLetters(text, 2 * maxCells + TITLE_LETTERS)) throw tooLarge();

  const lines = filledLines(linesOf(text));
  const whole = attempt(lines, rule);
  const board = underTitle(lines, whole, rule) ?? (whole instanceof Refusal ? respelled(lines, rule) : whole);
  if (!board) throw hasMoreLetters(text, maxCells) ? tooLarge() : whole;
  if (board.tiles.length > maxCells) throw tooLarge();
  return board;
}

function hasMoreLetters(text: string, limit: number): boolean {
  if (text.length <= limit) return false;
  const letter = /[\p{L}_#.*?]/gu;
  let count = 0;
  while (count <= limit && letter.test(text)) count++;
  return count > limit;
}

function attempt(lines: readonly string[], rule: FoldRule | undefined): Board | Refusal {
  try {
    const { rows, size } = scan(lines);
    const layout = layOut(rows, size);
    const tiles = layout.tiles.map((tile) => (tile === "_" ? BLOCKED : fold(tile, rule)));
    const long = tiles.findIndex((tile) => tile.length > 2 && lettersOf(tile).length > 2);
    if (long < 0) return { ...layout, tiles };
    return new Refusal("bad-board", (texts) => texts.longTile(Math.floor(long / layout.columns) + 1, tiles[long]!));
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** The board with a tile for each letter of a respelling: `1x4:BÄR` as B, A, E, R. */
function respelled(lines: readonly string[], rule: FoldRule | undefined): Board | undefined {
  const board =
    rule &&
    attempt(
      lines.map((line) => fold(line, rule)),
      rule,
    );
  return board instanceof Refusal ? undefined : board;
}

/** The board below a title, when the first lines are plainly no rows and the rest is plainly a board. */
function underTitle(lines: readonly string[], whole: Board | Refusal, rule: FoldRule | undefined): Board | undefined {
  for (let count = 1; count <= MOST_TITLE_LINES && count < lines.length && WORD.test(lines[count - 1]!); count++) {
    const rest = lines.slice(count);
    const tilesAreSplit = !rest.some((line) => WORD.test(line));
    if (!(whole instanceof Refusal) && !tilesAreSplit) return undefined;
    const board = attempt(rest, rule);
    if (board instanceof Refusal || board.tiles.length < FEWEST_CELLS_UNDER_TITLE) continue;

    const titles = lines.slice(0, count).map((line) => line.replace(/[\s,;]+/g, " ").trim());
    // A mistyped row is a single run of about the board's width. Above a square, it is likelier to be a title.
    const isSquare = board.rows === board.columns;
    const mayBeRow = (title: string) =>
      !/\p{L}{2} \S{2}|\p{L}{3} /u.test(title) && Math.abs(title.length - board.columns) <= (isSquare ? 0 : 2);
    if ((tilesAreSplit && isSquare) || !titles.some(mayBeRow)) return { ...board, skippedTitle: excerpt(titles[0]!) };
  }
  return undefined;
}
