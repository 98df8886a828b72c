import type { ReviewedWord } from "../review.ts";
import { type Clue, phaseOf, type Round } from "../round.ts";
import { soughtWords, unfound } from "./progress.ts";
import type { Referee } from "./referee.ts";

/** Long enough to feel like a find, short enough for a child to guess from its start. */
const EASIEST_LENGTH = 4;

/**
 * A press of the hint button: first the tile at which an unfound word starts, then one more tile each time. A press
 * that has nothing new to show changes nothing, and so is not counted. The player may say which word they are `after`.
 */
export function takeHint(round: Round, referee: Referee, now: number, after = round.clue?.word): Round {
  if (phaseOf(round, now) !== "playing") return round;
  const left = unfound(soughtWords(referee, round), round);
  const clue = round.clue && round.clue.word === after ? round.clue : newClue(left, after, round.hintsUsed);
  if (!clue || clue.shown >= clue.path.length) return round;
  return { ...round, clue: { ...clue, shown: clue.shown + 1 }, hintsUsed: round.hintsUsed + 1 };
}

function newClue(left: readonly ReviewedWord[], after: string | undefined, hintsUsed: number): Clue | undefined {
  const easiest = left.reduce((least, word) => Math.min(least, difficulty(word)), Infinity);
  const choices = left.filter((word) => difficulty(word) === easiest);
  // Taking the first every time would walk through the alphabet.
  const choice = left.find(({ word }) => word === after) ?? choices[(7 * hintsUsed + left.length) % choices.length];
  return choice && { word: choice.word, path: choice.path, shown: 0 };
}

/** A learner's first words come before the other everyday ones, and those before any rare one. */
function difficulty({ word, common, basic }: ReviewedWord): number {
  return Math.abs(word.length - EASIEST_LENGTH) + (basic ? 0 : common ? 1000 : 2000);
}
