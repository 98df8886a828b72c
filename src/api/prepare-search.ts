import { writtenGoal } from "../engine/game/goal.ts";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { readEntries, readListLoading, summaryOf } from "../engine/lexicon/word-list.ts";
import { DEFAULT_LANG, findLanguage } from "../languages/index.ts";
import type { DataStore } from "./data-store.ts";
import { dictionaryAsset } from "./data-store.ts";
import { MAX_LIST_NODES } from "./limits.ts";
import { readBoard } from "./options.ts";
import type { SolveRequest } from "./requests.ts";

/** A request's board, dictionary and options. A bad board is refused before a dictionary is loaded or packed. */
export async function prepareSearch(request: SolveRequest, store: DataStore) {
  const { dictionary: ownWords, column, rules, min, distinct, qu, list, paths } = request;
  const lang = request.lang ?? (ownWords === undefined ? DEFAULT_LANG : undefined);
  if (lang !== undefined) dictionaryAsset(store.catalog, lang);
  const board = readBoard(request.board, { lang, qu });
  const texts = store.texts(request.ui ?? "en");
  const options = { lang, rules, min, distinct, qu, list, paths, texts, goal: writtenGoal(request.goal) };
  if (ownWords === undefined) return { board, options, dictionary: await store.dictionary(lang ?? DEFAULT_LANG) };

  const builtIn = lang && findLanguage(lang)?.code;
  const load = async () => (builtIn ? store.dictionary(builtIn) : undefined);
  const { words, warning } =
    typeof ownWords === "string"
      ? summaryOf(await readListLoading(ownWords, { lang: builtIn, column }, load), { texts })
      : readEntries(ownWords, { lang: builtIn, texts });
  const dictionary = Dictionary.fromWords(words, { lang: builtIn, maxNodes: MAX_LIST_NODES });
  return { board, options, dictionary, warning };
}
