import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Family } from "../../../src/engine/meanings/table-names.ts";
import { writeWhole } from "../../build/files.ts";
import { ROOT } from "../../paths.ts";
import { grouped } from "../grouped.ts";

const KEPT = join(ROOT, "build/meanings");

/** A word, its translation, a letter of `PART_LETTERS` or nothing, and how usual the translation is, up to about 1. */
export type Link = readonly [word: string, translation: string, part: string, weight: number];

/** A bilingual dictionary. */
export interface Source {
  readonly name: string;
  readonly from: string;
  readonly into: string;
  /** The tables that its licence lets its words go into. With none, it only helps to rank the words of others. */
  readonly families: readonly Family[];
  links(): Iterable<Link>;
}

/** The languages' codes in FreeDict, Apertium and the wordnets. */
export const TWO_LETTERS: Readonly<Record<string, string>> = Object.fromEntries(
  `eng:en fra:fr spa:es deu:de ita:it nld:nl por:pt pol:pl swe:sv dan:da nor:nb nob:nb ces:cs ron:ro hrv:hr hbs:hr
  cat:ca rus:ru`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
);

export function languagesOf(pair: string): { from: string; into: string } {
  const [from = "", into = ""] = pair.split("-").map((code) => TWO_LETTERS[code] ?? code);
  return { from, into };
}

/** The weight of the translation in this place of a list, from 0. */
export const byPlace = (place: number): number => 1 / (1 + 0.6 * place);

/** Computes a value once and keeps it in build/meanings. Delete that folder after changing a reader. */
export function kept<Value>(name: string, compute: () => Value): Value {
  const file = fileOf(name);
  if (existsSync(file)) return JSON.parse(readFileSync(file, "utf8"));
  const value = compute();
  writeWhole(file, JSON.stringify(value));
  return value;
}

/** Like `kept` for many words, of which only the new ones are looked up. A row starts with its word. */
export function keptByWord<Row extends readonly [string, ...unknown[]]>(
  name: string,
  words: readonly string[],
  lookUp: (words: readonly string[]) => Row[],
): Map<string, Row[]> {
  const known = kept(name, () => ({ asked: [] as string[], rows: [] as Row[] }));
  const asked = new Set(known.asked);
  const fresh = words.filter((word) => !asked.has(word));
  const rows = fresh.length > 0 ? known.rows.concat(lookUp(fresh)) : known.rows;
  if (fresh.length > 0) writeWhole(fileOf(name), JSON.stringify({ asked: known.asked.concat(fresh), rows }));
  return grouped(rows, ([word]) => word);
}

const fileOf = (name: string) => join(KEPT, `${name}.json`);
