// POST /api/make
import { formatBoard } from "../engine/board/board.ts";
import { makeBoard } from "../engine/game/make/make-board.ts";
import { readWordList } from "../engine/lexicon/word-list.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";

import type { DataStore } from "./data-store.ts";
import type { MakeRequest } from "./requests.ts";

/** The search's share of a request's 300 ms. A clock stands still inside a Worker, so the work is counted. */
const MOST_STEPS = 1_800_000;
/** Room for 40 words with long definitions beside them. */
const MAX_TEXT_CHARACTERS = 20_000;

export async function answerMake(
  { words, size, seed, column, ui, lang = DEFAULT_LANG }: MakeRequest,
  store: DataStore,
) {
  if (typeof words === "string" && words.length > MAX_TEXT_CHARACTERS) {
    throw new Refusal("too-large", (texts) => texts.makeTextTooLong({ limit: MAX_TEXT_CHARACTERS }));
  }
  const dictionary = await store.dictionary(lang);
  const texts = await store.texts(ui ?? "en");
  const list =
    typeof words === "string"
      ? readWordList(words, { dictionary, column, texts })
      : { words, entries: undefined, warning: undefined };
  const { board, ...made } = makeBoard(list.entries ?? list.words, { size, seed, dictionary, steps: MOST_STEPS });
  const { rows, columns, tiles } = board;
  return {
    board: formatBoard(board),
    rows,
    columns,
    tiles: [...tiles],
    ...made,
    ...(list.warning && { notes: [list.warning] }),
  };
}
