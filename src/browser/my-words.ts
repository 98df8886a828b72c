import * as v from "valibot";
import { type MetWord, type MyWord, withWords } from "../engine/game/solo/my-words.ts";
import { count, moment } from "./schemas.ts";
import { stored } from "./storage.ts";

const version1 = v.object({
  lang: v.string(),
  word: v.string(),
  spellings: v.optional(v.array(v.string())),
  at: moment,
  outcome: v.optional(v.picklist(["found", "missed"])),
  isLookedUp: v.optional(v.boolean()),
});

const version2 = v.object({
  ...version1.entries,
  clue: v.optional(v.string()),
  roundAt: v.optional(moment),
  isRemoved: v.optional(v.boolean()),
  memory: v.optional(
    v.object({
      due: moment,
      reviewedAt: moment,
      stability: v.pipe(v.number(), v.gtValue(0)),
      difficulty: v.pipe(v.number(), v.minValue(1), v.maxValue(10)),
      reviews: count,
      lapses: count,
    }),
  ),
});

/** Throws if the data is damaged. */
export function reviveWords(data: unknown, version: number): MyWord[] {
  if (version === 2) return v.parse(v.array(version2), data);
  // Version 1 kept one time for a word, which is its round's unless a look-up has replaced it.
  return v
    .parse(v.array(version1), data)
    .map((word) => (word.outcome && !word.isLookedUp ? { ...word, roundAt: word.at } : word));
}

export const savedWords = stored<readonly MyWord[]>("my-words", 2, reviveWords);

/** It is safe to repeat, so a page may call it whenever it shows a round that is over. */
export function noteWords(met: readonly MetWord[]): void {
  if (met.length > 0) savedWords.write(withWords(savedWords.read() ?? [], met));
}

export function noteLookUp({ spellings, ...word }: Pick<MetWord, "lang" | "word" | "spellings">): void {
  noteWords([{ ...word, ...(spellings && { spellings }), at: Date.now(), isLookedUp: true }]);
}
