// The clues that a teacher wrote for the words of a goal. They always win over our translations and pictures.
import { lowerCase } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import { splitGoal } from "./goal.ts";

/** Two lines beside a worksheet's blank. */
export const MAX_CLUE_CHARACTERS = 80;

/** By the word as the goal writes it: `{ mûre: "blackberry" }`. */
export type OwnClues = Readonly<Record<string, string>>;

interface WrittenWord {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
}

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

/** The clue for a word, or "". Words that the tiles spell alike share a place, and so their clues are joined. */
export function ownClueOf(clues: OwnClues | undefined, { word, spellings }: WrittenWord): string {
  const written = (spellings ?? [word]).map(lowerCase);
  const matching = Object.entries(clues ?? {}).filter(([each]) => written.includes(lowerCase(each)));
  return [...new Set(matching.map(([, clue]) => clue))].join("; ");
}
