// The derived tables, as they are committed.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { MEANINGS_VERSION, type Row } from "../../src/engine/meanings/sorted-table.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { ROOT } from "../paths.ts";

export const TABLES = join(ROOT, "data/meanings");
const ENDING = ".txt.gz";

/** What the tables of one pair may weigh together, gzipped. */
export const MAX_PAIR_BYTES = 400_000;

/** These are translated for every reader, and any other language into English.  */
export const CORE_LANGS = ["en", "fr", "es", "de", "it", "nl"];
export const READERS = [...CORE_LANGS, "pt", "pl"];

export const readersOf = (lang: string): string[] =>
  CORE_LANGS.includes(lang) ? READERS.filter((reader) => reader !== lang) : [ENGLISH];

export const tableNames = (): string[] =>
  readdirSync(TABLES).flatMap((file) => (file.endsWith(ENDING) ? [file.slice(0, -ENDING.length)] : []));

export const readTable = (name: string): Buffer => gunzipSync(readFileSync(join(TABLES, name + ENDING)));

export function writeTable(name: string, table: Uint8Array): void {
  writeFileSync(join(TABLES, name + ENDING), gzipSync(table));
}

/** The bytes that a `SortedTable` reads. */
export function packTable(rowsByKey: Iterable<readonly [string, readonly Row[]]>): Buffer {
  const cell = (row: Row) => row.join("|").replace(/\|+$/, "");
  const lines = Array.from(rowsByKey, ([key, rows]) => `${[key, ...rows.map(cell)].join("\t")}\n`);
  // Keys hold no surrogates, so this is also the order of their bytes.
  const body = Buffer.from(lines.sort().join(""));
  return Buffer.concat([Buffer.from(`meanings ${MEANINGS_VERSION} ${body.length}\n`), body]);
}
