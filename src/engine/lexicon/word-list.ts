import { Refusal } from "../../refusal.ts";
import { texts as en } from "../../texts/generated/en/engine.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";
import { decodeText, listTooLarge } from "../decode-text.ts";
import { MAX_LIST_BYTES } from "../limits.ts";
import { excerpt, linesOf, trimTyped } from "../typed-text.ts";
import { rowsInCode } from "./list-reading/code.ts";
import { columnsOf, isPlainHeading, mayBeHeading, type Table } from "./list-reading/columns.ts";
import { Entries } from "./list-reading/entries.ts";
import { withoutBullets, withoutComments, withoutFlags } from "./list-reading/markup.ts";
import { delimiterOf, type Row, rowsOf, sampleOf } from "./list-reading/rows.ts";

export interface WordList {
  /** In lower case and the file's order, duplicates included. */
  words: string[];
  /** What was left out, and what could be read another way, in one message. */
  warning?: string;
  /** Present when the file is or may be a table: how many columns `column` can choose from. */
  columns?: number;
}

export interface ListOptions {
  /** The column that holds the words, from 1. */
  column?: number | undefined;
  /** The language of the warning. English by default. */
  texts?: EngineTexts | undefined;
}

/** Reads a word list file: words split by line ends, spaces, commas or semicolons; a table; Hunspell's list; or JSON. */
export function readWordList(file: string | Uint8Array, { column, texts = en }: ListOptions = {}): WordList {
  if (file.length > MAX_LIST_BYTES) throw listTooLarge();
  if (column !== undefined && !(Number.isInteger(column) && column >= 1)) {
    throw new Refusal("bad-parameter", (texts) => texts.badColumn({ value: `${column}` }));
  }
  const entries = new Entries(texts);
  const lines = linesOf(typeof file === "string" ? file : decodeText(file));
  const coded = rowsInCode(lines);
  const columns = coded ? readCode(coded, column, entries) : readText(lines, column, entries);
  return { ...entries.finish(), ...(columns > 0 && { columns }) };
}

/** A list that is split already. Each item is one word, so "ice cream" is skipped with a warning, not read as two. */
export function readEntries(items: readonly string[], { texts = en }: ListOptions = {}): WordList {
  const entries = new Entries(texts);
  for (const [index, item] of items.entries()) entries.add(trimTyped(item), index + 1);
  return entries.finish();
}

/** This and `readText` return how many columns there are to choose from, or 0 for a plain list. */
function readCode(coded: { rows: Row[]; hasHeading: boolean }, column: number | undefined, entries: Entries): number {
  const table = columnsOf(sampleOf(coded.rows), { column, hasHeading: coded.hasHeading, isTable: coded.hasHeading });
  if (table.column !== undefined) return readColumn(coded.rows, table, column === undefined, entries);
  for (const { cells, line } of coded.rows) for (const cell of cells) entries.add(cell, line);
  if (table.doubt)
    entries.warn((texts) =>
      texts.mayBeTable({ line: table.doubt!.line, text: excerpt(table.doubt!.cells.join(", ")) }),
    );
  return table.doubt ? table.count : 0;
}

function readText(written: readonly string[], column: number | undefined, entries: Entries): number {
  const lines = withoutBullets(withoutFlags(withoutComments(written, entries), entries));
  const sample = firstLines(lines);
  const delimiter = delimiterOf(sample);
  const table = columnsOf(sampleOf(rowsOf(sample, delimiter)), { column, ...delimiter.implies });
  if (table.column !== undefined) return readColumn(rowsOf(lines, delimiter), table, column === undefined, entries);

  const first = lines.findIndex((line) => /\p{L}/u.test(line));
  const heading = lines[first]?.replace(/[",;]/g, "").trim() ?? "";
  const hasHeading = isPlainHeading(heading, sample.slice(first + 1));
  if (hasHeading) entries.warn((texts) => texts.headingSkipped({ heading }));
  else if (mayBeHeading(heading)) entries.warn((texts) => texts.mayBeHeading({ word: heading }));
  const phrase = entries.addLines(hasHeading ? lines.fill("", first, first + 1) : lines);
  const doubt = table.doubt?.line ?? phrase;
  if (doubt)
    entries.warn((texts) =>
      texts.mayBeTable({ line: doubt, text: excerpt(lines[doubt - 1]!.trim().replace(/\s+/g, " ")) }),
    );
  return doubt || (mayBeHeading(heading) && !hasHeading) ? table.count : 0;
}

/** Enough of the file's start to tell how it is laid out. */
function firstLines(lines: readonly string[]): string[] {
  return lines.slice(0, 500).map((line) => line.slice(0, 2000));
}

function readColumn(rows: readonly Row[], table: Table, isOurChoice: boolean, entries: Entries): number {
  const { column = 0, heading, count, holdsPhrases } = table;
  if (column >= count)
    throw new Refusal("bad-parameter", (texts) => texts.noSuchColumn({ column: column + 1, columns: count }));
  if (isOurChoice && count > 1) entries.warn((texts) => texts.columnTaken({ column: column + 1, columns: count }));
  if (heading)
    entries.warn((texts) => texts.headingSkipped({ heading: excerpt(heading.cells.filter(Boolean).join(", ")) }));
  for (const { cells, line } of rows) {
    if (heading && line <= heading.line) continue;
    if (holdsPhrases) entries.addEach(cells[column] ?? "", line);
    else entries.add(cells[column] ?? "", line);
  }
  return count;
}
