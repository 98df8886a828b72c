// A list as it was read, in rows that can be edited and left out.
import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import type { HeadWords } from "../../engine/lexicon/list-reading/head-words.ts";
import type { ListReading } from "../../engine/lexicon/word-list.ts";
import { isSpellable, lowerCase } from "../../languages/fold.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";

export interface RowEdit {
  readonly written?: string;
  readonly clue?: string;
  readonly isIn?: boolean;
}

/** By `key`, so that they outlast another reading of the list. */
export type RowEdits = Readonly<Record<string, RowEdit>>;

export interface WordRow extends Required<RowEdit> {
  /** What the list itself says in this row. */
  readonly key: string;
  /** The head word, or "" if tiles cannot spell it. */
  readonly word: string;
}

export interface ShownList {
  readonly rows: readonly WordRow[];
  /** What the rows themselves do not show of how it was read. */
  readonly notes: readonly string[];
  readonly columns?: number | undefined;
  readonly clueColumn?: number | undefined;
}

/** The rows and the menu of columns say these better than a sentence. */
const SHOWN_BY_ROWS: readonly ListReading["notes"][number]["code"][] = ["columnTaken", "mayBeHeading", "mayBeTable"];

export function rowOf(word: string, written: string, clue = ""): WordRow {
  return { key: `${written}\t${clue}`, word, written, clue, isIn: word !== "" };
}

/** Each entry once. Those that tiles cannot spell come last, left out, to be mended. */
export function shownList(list: ListReading, edits: RowEdits, heads: HeadWords, texts: EngineTexts): ShownList {
  const rows = new Map<string, WordRow>();
  const add = (row: WordRow) => rows.set(row.key, edited(row, edits[row.key], heads));
  for (const [at, word] of list.words.entries())
    add(rowOf(word, list.entries?.[at]?.written ?? word, list.entries?.[at]?.clue));
  for (const { written, clue } of list.skipped) add(rowOf("", written, clue));
  const notes = list.notes.flatMap(({ code, say }) => (SHOWN_BY_ROWS.includes(code) ? [] : say(texts)));
  return { rows: [...rows.values()], notes, columns: list.columns, clueColumn: list.clueColumn };
}

/** Mending a word that tiles could not spell takes it in. */
export function edited(row: WordRow, edit: RowEdit | undefined, heads: HeadWords): WordRow {
  if (edit?.written === undefined) return edit ? { ...row, ...edit } : row;
  const head = heads.of(edit.written.trim().normalize());
  const word = isSpellable(head) ? lowerCase(head) : "";
  return { ...row, isIn: row.isIn || (row.word === "" && word !== ""), ...edit, word };
}

export const withEdit = (edits: RowEdits, key: string, edit: RowEdit): RowEdits => ({
  ...edits,
  [key]: { ...edits[key], ...edit },
});

export const isUsed = ({ isIn, word }: WordRow): boolean => isIn && word !== "";

/** A row's word with the capital that it has in the dictionary, as a German noun does, or as a name in the list. */
export function spellingOf({ word, written }: WordRow, dictionary: Dictionary): string {
  const listing = dictionary.lookup(word);
  const asWritten = written.match(/[\p{L}\p{M}]+/gu)?.find((part) => lowerCase(part) === word && /\p{Ll}/u.test(part));
  if (!listing) return asWritten ?? word;
  const spellings = (listing.spellings ?? []).filter((each) => lowerCase(each) === word);
  return [asWritten, word].find((each) => spellings.includes(each ?? "")) ?? spellings[0] ?? word;
}
