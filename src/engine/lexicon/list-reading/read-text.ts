// Whether a list's text is a table, and its entries if it is.
import { Refusal } from "../../../refusal.ts";
import { excerpt, linesOf } from "../../typed-text.ts";
import { rowsInCode } from "./code.ts";
import { shareOf, type Table, tableOf } from "./columns.ts";
import type { Entries } from "./entries.ts";
import { readFreeText } from "./free-text.ts";
import type { HeadWords } from "./head-words.ts";
import { withoutBullets, withoutComments, withoutFlags, withoutLabels, withoutPrefixBars } from "./markup.ts";
import { type Delimiter, delimitersOf, type Row, rowsOf, SPACE } from "./rows.ts";

/** Columns count from 1. A plain list has none. */
export interface Columns {
  readonly columns?: number;
  readonly wordColumn?: number | undefined;
  readonly clueColumn?: number | undefined;
}

/** "chat=cat; chien=dog" on one line, as flashcard sites export it and as a command's argument has it. */
const PAIRS_IN_A_ROW = /^[^,;=\n]+=[^,;=\n]+(?:[,;][^,;=\n]+=[^,;=\n]+)+[,;]?\s*$/;
/** How a definition that follows its word after a mere space starts, or what else it has that a row of words lacks. */
const DEFINITION = /^(?:an?|the|to|not|of) \S|^[\d.,%]+$|^\p{L}{1,4}\. |\p{L} \p{L}+[.!?]$|[[\]]/u;

export function readText(text: string, column: number | undefined, heads: HeadWords, entries: Entries): Columns {
  const written =
    text.length < 10_000 && PAIRS_IN_A_ROW.test(text) ? linesOf(text.replace(/[,;]/g, "\n")) : linesOf(text);
  const coded = rowsInCode(written);
  if (coded) return readRows(coded.rows, tableOf(coded.rows, heads, { ...coded, column }), column, heads, entries);

  const bare = withoutBullets(withoutFlags(withoutComments(written, entries), entries));
  const lines = withoutPrefixBars(withoutLabels(bare, heads), heads);
  const sample = lines.slice(0, 500).map((line) => line.slice(0, 2000));
  const delimiters = delimitersOf(sample, heads);
  // The commas in "CAT a small, furry pet" part nothing.
  const areDefined =
    (delimiters[0]?.rank ?? 0) > 2 && delimiters.includes(SPACE) && areDefinitions(rowsOf(sample, SPACE, heads), heads);
  for (const delimiter of areDefined ? [SPACE] : delimiters) {
    const rows = rowsOf(sample, delimiter, heads);
    if (column === undefined && !rows.some(({ cells }) => cells.slice(1).some(Boolean))) continue;
    const isExplained = delimiter.isPair && sample.some((line) => /[:=]/.test(line));
    const table = tableOf(rows, heads, { column: column ?? (areDefined ? 1 : undefined), isExplained });
    const isNamed = column !== undefined && (delimiter === delimiters.at(-1) || !delimiter.isWeak);
    if (isNamed || areDefined || isTable(rows, table, delimiter, heads)) {
      return readRows(rowsOf(lines, delimiter, heads), table, column, heads, entries);
    }
  }
  const columns = readFreeText(lines, sample, heads, entries);
  return columns > 0 ? { columns } : {};
}

/** Whether each row is a word and, after a mere space, its definition or its count. */
function areDefinitions(rows: readonly Row[], heads: HeadWords): boolean {
  const isDefined = ({ cells: [word = "", rest = ""] }: Row) =>
    !/[,;]/.test(word) &&
    (DEFINITION.test(rest) ||
      (!/\p{Ll}/u.test(word) && /\p{Ll}/u.test(rest)) ||
      (heads.isIntroduced(rest) && !heads.isIntroduced(word)));
  return rows.length > 1 && shareOf(rows, isDefined) > 0.6;
}

function isTable(rows: readonly Row[], table: Table, delimiter: Delimiter, heads: HeadWords): boolean {
  const body = rows.filter(({ line }) => line > (table.heading?.line ?? 0));
  const wide = shareOf(body, ({ cells }) => cells.filter(Boolean).length > 1);
  if (table.fit < 0.5) return false;
  if (delimiter.isPair || (table.heading && !delimiter.isWeak)) return true;
  if (!heads.dictionary) return !delimiter.isWeak && rows.length > 1 && wide > 0.5;
  if (!delimiter.isWeak) return rows.length > 1 || (delimiter.rank < 2 && table.count === 2);
  if (body.length < 2 || wide < 0.7 || body.some(({ cells }) => /[,;]/.test(cells[1] ?? ""))) return false;
  const weightOf = (cell = "") =>
    Math.max(heads.weigh(cell), Math.min(...cell.split(" ", 20).map((word) => heads.weigh(word))));
  const lean = body.reduce((sum, { cells }) => sum + weightOf(cells[0]) - weightOf(cells[1]), 0) / body.length;
  return Math.abs(lean) >= 0.45;
}

function readRows(
  rows: readonly Row[],
  table: Table,
  named: number | undefined,
  heads: HeadWords,
  entries: Entries,
): Columns {
  const { count, heading, words, clues } = table;
  const column = words.length === 1 ? words[0]! + 1 : undefined;
  if (named !== undefined && named > count) {
    throw new Refusal("bad-parameter", (texts) => texts.noSuchColumn({ column: named, columns: count }));
  }
  if (named === undefined && column !== undefined && count > 1) {
    entries.note("columnTaken", (texts) => texts.columnTaken({ column, columns: count }));
  }
  const names = heading?.cells.filter(Boolean).join(", ");
  if (names) entries.note("headingSkipped", (texts) => texts.headingSkipped({ heading: excerpt(names) }));

  const body = heading
    ? rows.filter(({ line, cells }) => line > heading.line && `${cells}` !== `${heading.cells}`)
    : rows;
  // With no language to tell the head word of "der Hund", each of its words counts.
  const splitsPhrases =
    heads.lang === undefined &&
    shareOf(body.slice(0, 200), ({ cells }) => /\p{L} \p{L}/u.test(cells[words[0]!] ?? "")) > 0.5;
  // A clue with a comma of its own, in a file that does not quote it, runs on into the next cells.
  const runsOn =
    clues !== undefined && clues > words[0]! && shareOf(body, ({ cells }) => cells.length === clues + 1) >= 0.5;
  for (const { cells, line } of body) {
    const clue =
      clues === undefined
        ? ""
        : cells
            .slice(clues, runsOn ? undefined : clues + 1)
            .filter(Boolean)
            .join(", ");
    for (const cell of column
      ? [cells[column - 1] ?? ""]
      : cells.filter((_, at) => words.includes(at) || at >= count)) {
      for (const entry of splitsPhrases ? cell.split(" ") : [cell]) entries.add(entry, line, clue);
    }
  }
  if (count === 1 && named === undefined) return {};
  return { columns: count, wordColumn: column, clueColumn: clues === undefined ? undefined : clues + 1 };
}
