import type { Dictionary } from "../lexicon/dictionary.ts";
import { type ReviewedWord, review } from "./review.ts";
import { type Clue, foundWords, phaseOf, type Round } from "./round.ts";

/** Long enough to feel like a find, short enough for a child to guess from its start. */
const EASIEST_LENGTH = 4;

/**
 * A press of the hint button: first the tile at which an unfound word starts, then one more tile each time. A press
 * that has nothing new to show changes nothing, and so is not counted.
 */
export function takeHint(round: Round, dictionary: Dictionary, now: number): Round {
  if (phaseOf(round, now) !== "playing") return round;
  const clue = round.clue ?? newClue(round, dictionary);
  if (!clue || clue.shown >= clue.path.length) return round;
  return { ...round, clue: { ...clue, shown: clue.shown + 1 }, hintsUsed: round.hintsUsed + 1 };
}

function newClue(round: Round, dictionary: Dictionary): Clue | undefined {
  const { missed } = review(round.board, dictionary, round.options, foundWords(round));
  const easiest = missed.reduce((least, word) => Math.min(least, difficulty(word)), Infinity);
  const choices = missed.filter((word) => difficulty(word) === easiest);
  // Taking the first every time would walk through the alphabet.
  const choice = choices[(7 * round.hintsUsed + missed.length) % choices.length];
  return choice && { word: choice.word, path: choice.path, shown: 0 };
}

/** A learner's first words come before the other everyday ones, and those before any rare one. */
function difficulty({ word, common, basic }: ReviewedWord): number {
  return Math.abs(word.length - EASIEST_LENGTH) + (basic ? 0 : common ? 1000 : 2000);
}
