// The user's own word list. This module brings the engine with it, and is loaded only for those who have a list.
import { createStore, del, get, set } from "idb-keyval";
import { listTooLarge } from "../../../engine/decode-text.ts";
import { checkWithGoal, solveWithGoal } from "../../../engine/game/goal-search.ts";
import { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { isPacked } from "../../../engine/lexicon/format.ts";
import { readWordList } from "../../../engine/lexicon/word-list.ts";
import { MAX_LIST_BYTES } from "../../../engine/limits.ts";
import { Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import type { Searcher } from "./searcher.ts";

const VERSION = 1;
const KEY = "own-list";

/** The file as it was chosen, so that any later release can read it afresh. */
export interface ListFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The column of the words, if the player chose one. */
  readonly column?: number | undefined;
}

export interface OpenList extends Searcher {
  readonly size: number;
  readonly warning: string | undefined;
  readonly columns: number | undefined;
}

const files = () => createStore("boggle-buddy", "files");

export async function readFile(file: File, texts: EngineTexts): Promise<ListFile> {
  if (file.size > MAX_LIST_BYTES) throw new Error(listTooLarge().explain(texts));
  return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
}

/** `lang` is the built-in language whose rule folds the list, if any. */
export function openList({ bytes, column }: ListFile, lang: string | undefined, texts: EngineTexts): OpenList {
  const explained = <Result>(job: () => Result): Result => {
    try {
      return job();
    } catch (error) {
      throw error instanceof Refusal ? new Error(error.explain(texts)) : error;
    }
  };
  const list = isPacked(bytes) ? undefined : explained(() => readWordList(bytes, { column, texts }));
  const dictionary = explained(() => (list ? Dictionary.fromWords(list.words, { lang }) : Dictionary.fromBytes(bytes)));
  return {
    size: dictionary.size,
    warning: list?.warning,
    columns: list?.columns,
    check: async (board, options, word) =>
      explained(() => checkWithGoal(board, dictionary, word, { ...options, texts })),
    solve: async (board, options) => explained(() => solveWithGoal(board, dictionary, options)),
  };
}

export async function savedFile(): Promise<ListFile | undefined> {
  const saved = await get(KEY, files());
  return saved?.version === VERSION && saved.data?.bytes instanceof Uint8Array ? saved.data : undefined;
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
