// A goal is the list of words that a board was made for. They are valid there whether or not the dictionary has them.
import { isSpellable } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import { excerpt, trimTyped } from "../typed-text.ts";

/** A worksheet has room for this many, and even 6×6 seldom holds half as many. */
export const MAX_GOAL_WORDS = 40;

/** The longest list that is spread over a pack of boards. */
export const MAX_PACK_WORDS = 200;

export interface GoalWord {
  /** As tiles spell it, in lower case. */
  word: string;
  /** Present when the word was given otherwise. */
  spellings?: string[];
}

/** The words of `goal=pomme,poire`, or of a command's argument. */
export function splitGoal(text: string): string[] {
  return text.split(/[\s,;]+/).filter((word) => word !== "");
}

/** Checks the given words and folds them. Those that the tiles spell alike become one. */
export function readGoal(given: readonly string[], fold: (text: string) => string): GoalWord[] {
  const written = [...new Set(given.map((word) => trimTyped(word).normalize("NFC")))].filter((word) => word !== "");
  if (written.length === 0) throw new Refusal("bad-parameter", (texts) => texts.noGoal);
  if (written.length > MAX_GOAL_WORDS) {
    throw new Refusal("too-large", (texts) => texts.goalTooLong({ words: written.length, limit: MAX_GOAL_WORDS }));
  }
  const spellings = new Map<string, string[]>();
  for (const text of written) {
    if (text.length > MAX_WORD_LETTERS)
      throw new Refusal("too-large", (texts) => texts.wordTooLong({ limit: MAX_WORD_LETTERS }));
    if (!isSpellable(text))
      throw new Refusal("bad-parameter", (texts) => texts.notOnlyLetters({ word: excerpt(text) }));
    const word = fold(text);
    spellings.set(word, [...(spellings.get(word) ?? []), text]);
  }
  return [...spellings].map(([word, spellings]) => (spellings.join() === word ? { word } : { word, spellings }));
}

/** The words of `goal=`, checked and each once, or undefined if it has none. */
export function writtenGoal(text = ""): string[] | undefined {
  const given = splitGoal(text);
  return given.length > 0 ? readGoal(given, (word) => word).map(({ word }) => word) : undefined;
}
