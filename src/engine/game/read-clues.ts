// Reads a teacher's clues. Pages that only show them do without this, and without the sentences of its refusals.
import { Refusal } from "../../refusal.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import { splitGoal } from "./goal.ts";
import { MAX_CLUE_CHARACTERS, type OwnClues } from "./own-clues.ts";

/** A clue on one line. It refuses one that is too long. */
export function readClue(word: string, given: string): string {
  const clue = given.normalize("NFC").replace(/\s+/g, " ").trim();
  if ([...clue].length <= MAX_CLUE_CHARACTERS) return clue;
  throw new Refusal("too-large", (texts) => texts.clueTooLong({ word: excerpt(word), limit: MAX_CLUE_CHARACTERS }));
}

/** Pairs a link's `goal` with its `clue` fields, in order. An empty or missing clue leaves that word to ours. */
export function readOwnClues(goal: string | undefined, clues: readonly string[]): OwnClues | undefined {
  const words = splitGoal(goal ?? "").map((word) => trimTyped(word).normalize("NFC"));
  if (clues.slice(words.length).some((clue) => clue !== "")) {
    throw new Refusal("bad-parameter", (texts) => texts.tooManyClues({ clues: clues.length, words: words.length }));
  }
  const pairs = words.map((word, place) => [word, readClue(word, clues[place] ?? "")]).filter(([, clue]) => clue);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
