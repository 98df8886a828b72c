// From lines of text to the text of each row: what is drawn around the tiles goes, and the size is set apart.
import { Refusal } from "../../refusal.ts";
import type { Row, Size } from "./layout.ts";
import { fitsOneTile, isSurelyTile } from "./readings.ts";

export const QUOTES = /["'`“”„‘’«»]/g;
/** With the dashes that phones and word processors put in place of a hyphen. */
export const ROW_BREAK = /[-/|\u2010-\u2015\u2212]/;

const SEPARATORS = /([-/|\u2010-\u2015\u2212\s,;]+)/;
const BORDER = /^[-=+:|~\s\u2500-\u257f]*$/;
const BRACKETED_TILE = /[[({] ?((?:\p{L}\p{M}*){1,2}|[_*]|) ?[\])}]/gu;
const SIZE = /^[\s,;]*([1-9]\d*)(?:\s*[x×*]\s*|[\s,;]+)([1-9]\d*)(?!\d)\s*:?/i;
const LONE_NUMBER = /^[\s,;]*([1-9]\d*)[\s,;:]*$/;
const ROW_NUMBER = /^([|\s]*)(?:\p{L}+ )?(\d+)(?:[.:)]|(?=[\s,;|]))/u;
const ODD_TILE = /^(?:[-\u2010-\u2015]\p{L}{1,4}|\p{L}{1,4}[-\u2010-\u2015]|\p{L}{1,2}(?:\/\p{L}{1,2})+)$/u;
const LOOKALIKES: Readonly<Record<string, string>> = { 0: "O", 1: "I", 2: "Z", 5: "S", 8: "B" };

export const isFilled = (line: string): boolean => /[^\s,;|]/.test(line);
const isContent = (line: string) => /[^ ]/.test(line) && !(BORDER.test(line) && /[^\s|:]/.test(line));
const runsIn = (text: string): Row => text.split(/[\s,;]+/).filter((run) => run !== "");

/** The rows keep their spaces and empty cells, which may be holes. */
export function scan(lines: readonly string[]): { rows: string[]; size: Size | number | undefined } {
  const { size, body } = takeSize(withoutNumbering(withoutDrawing(lines)));
  refuseOddTile(body.filter(isFilled));
  return { size, rows: splitRows(withDashesAsHoles(body.map(withPlainSigns))) };
}

/** Some games have tiles such as "-ED" or "A/E". Among split tiles, their sign must not pass for the end of a row. */
function refuseOddTile(lines: readonly string[]): void {
  const rows = lines.length === 1 ? lines[0]!.split("/") : lines;
  const grid = rows.map((row) => row.split(/[\s,;|]+/).filter((cell) => cell !== ""));
  const isOdd = (cell: string) => ODD_TILE.test(cell);
  const plain = grid.filter((cells) => cells.length > 1 && cells.every((cell) => fitsOneTile(cell) && !isOdd(cell)));
  // A dash at the end of every row but the last does end rows.
  const areEnded = grid.length > 2 && grid.slice(0, -1).every((cells) => /[-/]$/.test(cells.at(-1) ?? ""));
  const row = grid.findIndex((cells) => cells.length === plain[0]?.length && cells.some(isOdd));
  if (row < 0 || areEnded) return;
  throw new Refusal("bad-board", (texts) => texts.oddTile({ row: row + 1, tile: grid[row]!.find(isOdd)! }));
}

function withoutDrawing(lines: readonly string[]): string[] {
  const plain = lines.map((line) => line.replace(QUOTES, "").replace(/[│┃║¦]/g, "|"));
  if (!plain.some((line) => line.includes("|"))) return plain.filter(isContent);
  const unmarked = plain.map((line) => line.replace(/\*\*(\p{L}{1,2})\*\*(?= *\|)|\\([_*#])/gu, "$1$2"));
  return unmarked.filter((line) => isContent(line) && !/^\s*[_‾]{5,}\s*$/.test(line));
}

/** Drops a heading that counts the columns and labels that count the rows, as spreadsheets and programs print them. */
function withoutNumbering(lines: readonly string[]): string[] {
  if (!lines.some((line) => /\d/.test(line))) return [...lines];
  const counts = (numbers: number[]) => numbers.length > 2 && numbers.every((n, at) => n === at + (numbers[0] ? 1 : 0));
  const filled = lines.filter(isFilled);
  const heading = filled[0]?.split(/[\s,;|]+/).filter((cell) => cell !== "") ?? [];
  const isNumbered = (rows: string[]) => counts(rows.map((row) => Number(ROW_NUMBER.exec(row)?.[2])));
  const hasHeading = counts(heading.map(Number)) || (/^abc/i.test(heading.join("")) && isNumbered(filled.slice(1)));
  const body = hasHeading ? lines.slice(lines.findIndex(isFilled) + 1) : [...lines];
  return isNumbered(body.filter(isFilled)) ? body.map((row) => row.replace(ROW_NUMBER, "$1")) : body;
}

function takeSize(lines: readonly string[]): { size: Size | number | undefined; body: string[] } {
  const [first = "", ...others] = lines.slice(Math.max(0, lines.findIndex(isFilled)));
  const [taken = "", rows, columns] = SIZE.exec(first) ?? LONE_NUMBER.exec(first) ?? [];
  const size = columns ? { rows: Number(rows), columns: Number(columns) } : rows ? Number(rows) : undefined;
  const rest = first.slice(taken.length);
  return { size, body: isFilled(rest) ? [rest, ...others] : others };
}

/** One sign for a blocked cell, one for a wild tile, and one kind of brackets. */
function withPlainSigns(line: string): string {
  return line
    .replaceAll("…", "___")
    .replace(/[#.■□⬛⬜]/g, "_")
    .replaceAll("?", "*")
    .replaceAll("、", ",")
    .replace(/(q)\(u\)/gi, "[$1u]")
    .replace(BRACKETED_TILE, (_, tile) => `[${tile || "_"}]`);
}

/** In a table, a dash that has a cell to itself marks that cell as empty. */
function withDashesAsHoles(lines: string[]): string[] {
  const isTable = lines.filter((line) => /\p{L} ?[,;\t|] ?\S/u.test(line)).length > 1;
  return isTable ? lines.map((line) => line.replace(/(^|[,;\t|]) ?[-–] ?(?=[,;\t|]|$)/g, "$1_")) : lines;
}

function splitRows(lines: readonly string[]): string[] {
  const filled = lines.filter(isFilled);
  const pieces = (line: string) => line.split(ROW_BREAK).map((piece) => piece.trim());
  // A board drawn as a table has a row on each line, and bars or dashes between its tiles.
  const isTable = filled.length > 1 && filled.flatMap(pieces).every(fitsOneTile);
  const split = (line: string) => {
    if (!ROW_BREAK.test(line)) return [line];
    return isTable ? [pieces(line).join(line.includes("|") ? "," : " ")] : pieces(line).filter((piece) => piece !== "");
  };
  return (filled.length === 1 && splitBySecondSeparator(filled[0]!)) || lines.flatMap(split);
}

/** A line such as `o-e-e-t/s-p-a-g`, where one separator splits the tiles and another splits the rows. */
function splitBySecondSeparator(line: string): string[] | undefined {
  const parts = line.trim().split(SEPARATORS);
  const tiles = parts.filter((_, index) => index % 2 === 0);
  const separators = parts.filter((_, index) => index % 2 === 1).map((each) => each.trim() || each);
  const columns = separators.findIndex((each) => each !== separators[0]) + 1;
  const expected = (index: number) => separators[(index + 1) % columns === 0 ? columns - 1 : 0];
  const isRegular =
    columns > 0 && tiles.length % columns === 0 && separators.every((each, at) => each === expected(at));
  // Two commas in a row are an empty cell.
  if (!isRegular || /[,;] *[,;]/.test(line) || tiles.includes("")) return undefined;
  if (!tiles.every(fitsOneTile) || !tiles.some(isSurelyTile)) return undefined;
  return Array.from({ length: tiles.length / columns }, (_, row) =>
    tiles.slice(row * columns, (row + 1) * columns).join(" "),
  );
}

/** Each row's runs. A character that belongs on no board is refused. */
export function runsOf(rows: readonly string[]): Row[] {
  return rows.filter(isFilled).map((text, index) => {
    const unbracketed = text.replace(/\[([\p{L}\p{M}_*]+)\]/gu, "$1");
    const stray = /[^\p{L}\p{M}_*\s,;]|(?:^|[^\p{L}\p{M}])(\p{M})/u.exec(unbracketed);
    if (!stray) return runsIn(text);
    const character = stray[1] ?? stray[0];
    const letter = LOOKALIKES[character];
    throw new Refusal("bad-board", (texts) =>
      letter
        ? texts.digitForLetter({ row: index + 1, digit: character, letter })
        : texts.notALetter({ row: index + 1, character }),
    );
  });
}
