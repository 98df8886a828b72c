// The nudge within a round. Whatever it gives away, a word's clue or a tile, counts as one hint.
import { easyWord } from "../easy-word.ts";
import type { ReviewedWord } from "../review.ts";
import type { Round } from "../round.ts";
import { soughtWords, unfound } from "./progress.ts";
import type { Referee } from "./referee.ts";

/** Leads to a word, with `shown` of its tiles given. Asking for the word that it leads to already changes nothing. */
export function nudgeTo(round: Round, target: ReviewedWord | undefined, shown = 0): Round {
  if (!target || target.word === round.clue?.word) return round;
  return { ...round, clue: { word: target.word, path: target.path, shown }, hintsUsed: round.hintsUsed + 1 };
}

function showNextTile(round: Round): Round {
  const { clue, hintsUsed } = round;
  if (!clue || clue.shown >= clue.path.length) return round;
  return { ...round, clue: { ...clue, shown: clue.shown + 1 }, hintsUsed: hintsUsed + 1 };
}

/** The easiest word left that was not `passed` over. Once all were, they come round again. */
export function nextTarget(round: Round, referee: Referee, passed: readonly string[]): ReviewedWord | undefined {
  const left = unfound(soughtWords(referee, round), round);
  const fresh = left.filter(({ word }) => !passed.includes(word));
  const longestAgo = passed.map((word) => left.find((each) => each.word === word)).find(Boolean);
  // Only a goal can leave words that are too short for `easyWord`.
  return easyWord(fresh) ?? fresh[0] ?? longestAgo;
}

/** A press of the bulb: the next tile of the word in hand, or of one that goes on from the `begun` path, or else a new word. */
export function pressBulb(round: Round, referee: Referee, begun: readonly number[], passed: readonly string[]): Round {
  if (round.clue) return showNextTile(round);
  const goesOn = ({ path }: ReviewedWord) => path.length > begun.length && begun.every((cell, at) => cell === path[at]);
  const continued = begun.length > 0 && easyWord(unfound(soughtWords(referee, round), round).filter(goesOn));
  return continued ? nudgeTo(round, continued, begun.length + 1) : nudgeTo(round, nextTarget(round, referee, passed));
}
