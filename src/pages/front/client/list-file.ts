// The user's own word list. This module brings the engine with it, and is loaded only for those who have a list.
import { createStore, del, get, set } from "idb-keyval";
import { loadDictionary } from "../../../browser/dictionary.ts";
import { contentOf, readContent } from "../../../browser/read-list.ts";
import { decodeText, isUnicode, listTooLarge } from "../../../engine/decode-text.ts";
import { checkWithGoal, solveWithGoal } from "../../../engine/game/goal-search.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { isPacked } from "../../../engine/lexicon/format.ts";
import { HeadWords } from "../../../engine/lexicon/list-reading/head-words.ts";
import { isWorkbook } from "../../../engine/lexicon/list-reading/workbook.ts";
import { needsDictionary } from "../../../engine/lexicon/word-list.ts";
import { MAX_LIST_BYTES } from "../../../engine/limits.ts";
import { attempt, Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import { edited, isUsed, type RowEdit, type RowEdits, type ShownList, shownList } from "../../../ui/word-rows/rows.ts";
import type { Searcher } from "./searcher.ts";

/** Version 1 had no `edits`, and its bytes may be UTF-16 with no byte order mark. */
const VERSION = 2;
const KEY = "own-list";

/** The file as it was chosen, or a workbook's text, so that any later release can read it afresh. */
export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The column of the words, if the player chose one. */
  readonly column?: number | undefined;
  readonly edits?: RowEdits | undefined;
}

export interface ListLanguages {
  /** The built-in language whose rule folds the list, if any. */
  readonly folding: string | undefined;
  /** The board's language, whose dictionary tells the words from their clues. */
  readonly lang: string;
  readonly reader: string;
}

export interface OpenList extends Searcher {
  readonly size: number;
  clueOf(word: string): string | undefined;
}

/** A list's rows, or a packed dictionary, which has none. */
export type ReadFile =
  { readonly list: ShownList; readonly heads: HeadWords } | { readonly list?: undefined; readonly packed: Dictionary };

const files = () => createStore("boggle-buddy", "files");

export async function fileOf(file: File): Promise<ListFile> {
  if (file.size > MAX_LIST_BYTES) throw listTooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { name: file.name, bytes: isWorkbook(bytes) ? new TextEncoder().encode(`${await contentOf(file)}`) : bytes };
}

/** A list that is kept opens under any language, even one whose code page it is not in. */
export async function readFile(
  file: ListFile,
  languages: ListLanguages,
  texts: EngineTexts,
  isKept: boolean,
): Promise<ReadFile> {
  const { bytes, column, edits = {} } = file;
  if (isPacked(bytes)) return { packed: Dictionary.fromBytes(bytes) };
  const content = isUnicode(bytes) ? decodeText(bytes) : bytes;
  const read = (dictionary?: Dictionary) => {
    const options = { dictionary, lang: languages.folding, column };
    const reading = attempt(() => readContent(content, options, languages.reader));
    return reading instanceof Refusal && isKept
      ? attempt(() => readContent(decodeText(bytes), options, languages.reader))
      : reading;
  };
  const first = read();
  // With no connection, a table's first column has to do.
  const dictionary = needsDictionary(first, content)
    ? await loadDictionary(languages.lang).catch(() => undefined)
    : undefined;
  const reading = dictionary ? read(dictionary) : first;
  if (reading instanceof Refusal) throw reading;
  const heads = new HeadWords(dictionary?.lang ?? languages.folding, dictionary);
  return { list: shownList(reading, edits, heads, texts), heads };
}

export function withRowEdited(read: ReadFile, key: string, edit: RowEdit): ReadFile {
  if (!read.list) return read;
  const rows = read.list.rows.map((row) => (row.key === key ? edited(row, edit, read.heads) : row));
  return { ...read, list: { ...read.list, rows } };
}

export function openList(read: ReadFile, folding: string | undefined, texts: EngineTexts): OpenList {
  const rows = read.list?.rows.filter(isUsed) ?? [];
  const dictionary = read.list
    ? Dictionary.fromWords(
        rows.map(({ word }) => word),
        { lang: folding },
      )
    : read.packed;
  const unaccented = dictionary.forTiles([]);
  const clues = new Map(rows.flatMap(({ word, clue }) => (clue ? [[unaccented.fold(word), clue] as const] : [])));
  const explained = <Result>(job: () => Result): Result => {
    const result = attempt(job);
    if (result instanceof Refusal) throw new Error(result.explain(texts));
    return result;
  };
  return {
    size: dictionary.size,
    clueOf: (word) => clues.get(unaccented.fold(word)),
    check: async (board, options, word) =>
      explained(() => checkWithGoal(board, dictionary, word, { ...options, texts })),
    solve: async (board, options) => explained(() => solveWithGoal(board, dictionary, options)),
  };
}

export async function savedFile(): Promise<ListFile | undefined> {
  const { version, data } = (await get(KEY, files())) ?? {};
  if (!(data?.bytes instanceof Uint8Array)) return undefined;
  return version === VERSION ? data : version === 1 ? { ...data, bytes: withByteOrderMark(data.bytes) } : undefined;
}

/** Any other file with a zero byte was refused, and the zero half of a letter or a line end shows the byte order. */
function withByteOrderMark(bytes: Uint8Array): Uint8Array {
  const zero = bytes.indexOf(0);
  if (zero < 0 || isPacked(bytes) || ["255,254", "254,255"].includes(bytes.subarray(0, 2).join())) return bytes;
  const marked = new Uint8Array(bytes.length + 2);
  marked.set(zero % 2 ? [0xff, 0xfe] : [0xfe, 0xff]);
  marked.set(bytes, 2);
  return marked;
}

/** Saves the file, or with none removes it. False when storage is full or blocked, or holds a later release's list. */
export async function saveFile(data: ListFile | undefined): Promise<boolean> {
  try {
    const store = files();
    if ((await get(KEY, store))?.version > VERSION) return false;
    await (data ? set(KEY, { version: VERSION, data }, store) : del(KEY, store));
    return true;
  } catch {
    return false;
  }
}
