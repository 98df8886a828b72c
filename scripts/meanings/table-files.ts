// The derived tables, as they are committed.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { MEANINGS_VERSION, type Row } from "../../src/engine/meanings/sorted-table.ts";
import { ROOT } from "../paths.ts";

const TABLES = join(ROOT, "data/meanings");
const ENDING = ".txt.gz";

/** What the tables of one pair may weigh together, gzipped. */
export const MAX_PAIR_BYTES = 500_000;

/** The reader's share of that. The rest is for the language of the words. */
export const MAX_READER_BYTES = 175_000;

export const fileOf = (name: string): string => join(TABLES, name + ENDING);

export const tableNames = (): string[] =>
  readdirSync(TABLES).flatMap((file) => (file.endsWith(ENDING) ? [file.slice(0, -ENDING.length)] : []));

export const readTable = (name: string): Buffer => gunzipSync(readFileSync(fileOf(name)));

/** Writes these tables, and removes any other whose name starts like theirs. */
export function replaceTables(starts: readonly string[], tables: ReadonlyMap<string, Uint8Array>): void {
  const stale = tableNames().filter((name) => !tables.has(name) && starts.some((start) => name.startsWith(start)));
  for (const name of stale) rmSync(fileOf(name));
  for (const [name, table] of tables) writeFileSync(fileOf(name), gzipSync(table));
}

/** The bytes that a `SortedTable` reads. */
export function packTable(rowsByKey: Iterable<readonly [string, readonly Row[]]>): Buffer {
  const cell = (row: Row) => row.join("|").replace(/\|+$/, "");
  const lines = Array.from(rowsByKey, ([key, rows]) => `${[key, ...rows.map(cell)].join("\t").trimEnd()}\n`);
  // Keys hold no surrogates, so this is also the order of their bytes.
  const body = Buffer.from(lines.sort().join(""));
  return Buffer.concat([Buffer.from(`meanings ${MEANINGS_VERSION} ${body.length}\n`), body]);
}

/** As many of the first items as fit in so many bytes, gzipped. `pack` gives their tables by name. */
export function fitted<Item>(
  items: readonly Item[],
  maxBytes: number,
  pack: (items: readonly Item[]) => Map<string, Uint8Array>,
): Map<string, Uint8Array> {
  const fits = (count: number) =>
    [...pack(items.slice(0, count)).values()].reduce((sum, table) => sum + gzipSync(table).length, 0) <= maxBytes;
  let [fitting, tooMany] = [0, items.length + 1];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >> 1;
    if (fits(middle)) fitting = middle;
    else tooMany = middle;
  }
  return pack(items.slice(0, fitting));
}
