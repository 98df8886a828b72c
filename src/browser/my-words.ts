import * as v from "valibot";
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

export function noteWords(met: readonly MyWord[]): void {
  if (met.length > 0) savedWords.write(withWords(savedWords.read() ?? [], met));
}

export function noteLookUp({ spellings, ...word }: Pick<MyWord, "lang" | "word" | "spellings">): void {
  noteWords([{ ...word, ...(spellings && { spellings }), at: Date.now(), isLookedUp: true }]);
}
