import { lettersOf } from "../../../languages/fold.ts";
import type { ReviewedWord } from "../review.ts";
import { foundWords, type Round } from "../round.ts";
import type { Referee } from "./referee.ts";

export interface Share {
  readonly found: number;
  readonly of: number;
}

export interface LengthShare extends Share {
  readonly letters: number;
}

/** Those of the words that the player has yet to find. An offensive word is never asked for. */
export function unfound(words: readonly ReviewedWord[], round: Round): ReviewedWord[] {
  const found = new Set(foundWords(round));
  return words.filter(({ word, offensive }) => !offensive && !found.has(word));
}

export function shareOf(words: readonly ReviewedWord[], round: Round): Share {
  const given = new Set(foundWords(round));
  const found = words.filter(({ word }) => given.has(word)).length;
  return { found, of: found + unfound(words, round).length };
}

/** The shortest first. */
export function sharesByLength(words: readonly ReviewedWord[], round: Round): LengthShare[] {
  const lengthOf = ({ word }: ReviewedWord) => lettersOf(word).length;
  const lengths = [...new Set(words.map(lengthOf))].sort((a, b) => a - b);
  const ofLength = (letters: number) => words.filter((word) => lengthOf(word) === letters);
  return lengths.map((letters) => ({ letters, ...shareOf(ofLength(letters), round) })).filter(({ of }) => of > 0);
}

/** What the player is looking for: the targets, and once they are found, every other that may be asked for. */
export function soughtWords({ targets, askable }: Referee, round: Round): readonly ReviewedWord[] {
  return unfound(targets, round).length > 0 ? targets : askable;
}

export const isWhole = ({ found, of }: Share): boolean => of > 0 && found === of;
