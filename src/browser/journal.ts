// What any page may note of the player: the words and the boards that they have met.
import * as v from "valibot";
import type { Board } from "../engine/board/board.ts";
import { hasMet, meet } from "../engine/game/solo/met-boards.ts";
import { type MyWord, withWords } from "../engine/game/solo/my-words.ts";
import { moment } from "./schemas.ts";
import { stored } from "./storage.ts";

const wordSchema = v.object({
  lang: v.string(),
  word: v.string(),
  spellings: v.optional(v.array(v.string())),
  at: moment,
  outcome: v.optional(v.picklist(["found", "missed"])),
  isLookedUp: v.optional(v.boolean()),
});

export const savedWords = stored<readonly MyWord[]>("my-words", 1, (data) => v.parse(v.array(wordSchema), data));
export const savedBoards = stored<readonly string[]>("met-boards", 1, (data) => v.parse(v.array(v.string()), data));

export function noteWords(met: readonly MyWord[]): void {
  if (met.length > 0) savedWords.write(withWords(savedWords.read() ?? [], met));
}

export function noteAnswersSeen(board: Board, lang: string): void {
  const met = savedBoards.read() ?? [];
  if (!hasMet(met, board, lang)) savedBoards.write(meet(met, board, lang));
}
