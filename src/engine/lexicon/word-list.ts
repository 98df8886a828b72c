// The one reader of word lists. It splits a text into rows and cells, takes each cell's head word, and lets the
// dictionary say which column holds the words. So `le chat,cat` is chat, with the clue "cat", under French.
import { listFactsOf } from "../../languages/list-facts.ts";
import { attempt, Refusal } from "../../refusal.ts";
import { texts as en } from "../../texts/generated/en/engine.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";
import { decodeText, isUnicode, listTooLarge } from "../decode-text.ts";
import { MAX_LIST_BYTES } from "../limits.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import type { Dictionary } from "./dictionary.ts";
import { Entries, type ListEntry, type ListNote } from "./list-reading/entries.ts";
import { garbledIn } from "./list-reading/garbled.ts";
import { HeadWords } from "./list-reading/head-words.ts";
import { type Columns, readText } from "./list-reading/read-text.ts";

export type { ListEntry };

export interface WordList {
  /** The head words, in lower case and the file's order, duplicates included. */
  words: string[];
  /** One for each word. Present when the list has more than bare words. */
  entries?: ListEntry[];
  /** What was left out, and what could be read another way, in one message. */
  warning?: string;
  /** Present when the file is or may be a table: how many columns `column` can choose from. */
  columns?: number;
}

export interface ListOptions {
  /** That of the words' language. It tells their column from the clues'. */
  dictionary?: Dictionary | undefined;
  /** The words' language, for its articles and its code page. By default the dictionary's. */
  lang?: string | undefined;
  /** The column that holds the words, from 1. */
  column?: number | undefined;
  /** For bytes that are neither Unicode nor in the language's Windows code page, such as `iso-8859-2`. */
  encoding?: string | undefined;
  /** @internal A code page to assume in place of the language's. */
  likelyCodePage?: string | undefined;
  /** The language of the warning. English by default. */
  texts?: EngineTexts | undefined;
}

/** All that a page shows of a list. */
export interface ListReading extends Columns, Pick<WordList, "words" | "entries"> {
  readonly text: string;
  readonly notes: readonly ListNote[];
  readonly skipped: Entries["skipped"];
}

/** Reads a word list file: words split by line ends, spaces, commas or semicolons; a table; Hunspell's list; or JSON. */
export function readWordList(file: string | Uint8Array, options: ListOptions = {}): WordList {
  return summaryOf(readList(file, options), options);
}

/** For a caller that has no dictionary at hand. A list of bare words needs none, so none is loaded for it. */
export async function readListLoading(
  file: string | Uint8Array,
  options: ListOptions,
  load: () => Promise<Dictionary | undefined>,
): Promise<ListReading> {
  const list = attempt(() => readList(file, options));
  if (needsDictionary(list, file)) return readList(file, { ...options, dictionary: await load() });
  return list as ListReading;
}

/** Whether a dictionary could change what was read without one. */
export function needsDictionary(list: ListReading | Refusal, file: string | Uint8Array): boolean {
  if (list instanceof Refusal || list.columns || list.entries) return true;
  return /\p{L}[ |/]+\p{L}/u.test(list.text) || (typeof file !== "string" && !isUnicode(file));
}

export function readList(file: string | Uint8Array, options: ListOptions = {}): ListReading {
  const { dictionary, lang = dictionary?.lang, column, encoding } = options;
  if (file.length > MAX_LIST_BYTES) throw listTooLarge();
  if (column !== undefined && !(Number.isInteger(column) && column >= 1)) {
    throw new Refusal("bad-parameter", (texts) => texts.badColumn({ value: `${column}` }));
  }
  const heads = new HeadWords(lang, dictionary);
  const entries = new Entries(heads);
  const isGuessed = typeof file !== "string" && encoding === undefined && !isUnicode(file);
  const codePage = options.likelyCodePage ?? listFactsOf(lang).codePage;
  const text = typeof file === "string" ? file : decodeText(file, { encoding: isGuessed ? codePage : encoding });
  const columns = readText(text, column, heads, entries);

  const example = isGuessed && garbledIn(entries, heads);
  if (example) {
    throw new Refusal("bad-parameter", (texts) =>
      texts.wrongEncoding({ encoding: codePage, example: excerpt(example) }),
    );
  }
  return { ...entries.finish(), ...columns, text, notes: entries.notes, skipped: entries.skipped };
}

/** A list that is split already. Each item is one entry, so "ice cream" is never read as two. */
export function readEntries(items: readonly string[], options: ListOptions = {}): WordList {
  const entries = new Entries(new HeadWords(options.lang, undefined));
  for (const [index, item] of items.entries()) entries.add(trimTyped(item), index + 1);
  return summaryOf({ ...entries.finish(), notes: entries.notes }, options);
}

export function summaryOf(list: Omit<ListReading, "text" | "skipped">, { texts = en }: ListOptions = {}): WordList {
  const { words, entries, columns } = list;
  const warning = list.notes.map(({ say }) => say(texts)).join(" ");
  return { words, ...(entries && { entries }), ...(warning && { warning }), ...(columns && { columns }) };
}
