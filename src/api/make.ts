// POST /api/make
import { formatBoard } from "../engine/board/board.ts";
import { splitGoal } from "../engine/game/goal.ts";
import { makeBoard } from "../engine/game/make/make-board.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import type { DataStore } from "./data-store.ts";
import type { MakeRequest } from "./requests.ts";

export async function answerMake({ words, size, seed, lang = DEFAULT_LANG }: MakeRequest, store: DataStore) {
  const given = typeof words === "string" ? splitGoal(words) : words;
  const { board, ...made } = makeBoard(given, { size, seed, dictionary: await store.dictionary(lang) });
  return { board: formatBoard(board), rows: board.rows, columns: board.columns, tiles: [...board.tiles], ...made };
}
