import type { Verdict } from "../../search/check.ts";
import { pointsInGame } from "../penalty.ts";
import { phaseOf, type Round, stopRound } from "../round.ts";
import { soughtWords, unfound } from "./progress.ts";
import type { Referee } from "./referee.ts";

/** What the player is told about a word. */
export interface Ruling {
  readonly outcome: "accepted" | "already-found" | "rejected";
  /** What it did to the score. */
  readonly points: number;
  readonly verdict: Verdict;
}

/**
 * Judges a word. The same mistake is paid for only once, and the last word sought ends the round. There is no ruling
 * unless the round is being played.
 */
export function enterWord(
  round: Round,
  referee: Referee,
  typed: string,
  now: number,
): { round: Round; ruling?: Ruling } {
  if (phaseOf(round, now) !== "playing") return { round };
  const verdict = referee.judge(typed);
  const { word, valid } = verdict;
  const earlier = round.guesses.find((guess) => guess.word === word);
  if (earlier) return { round, ruling: { outcome: earlier.valid ? "already-found" : "rejected", points: 0, verdict } };

  const points = pointsInGame(verdict, round.options.rules);
  const clue = round.clue?.word === word ? null : round.clue;
  const next = { ...round, guesses: [...round.guesses, { word, valid, points }], clue };
  const left = unfound(soughtWords(referee, round), round);
  const wasLast = valid && left.length === 1 && left[0]?.word === word;
  return {
    round: wasLast ? stopRound(next, now) : next,
    ruling: { outcome: valid ? "accepted" : "rejected", points, verdict },
  };
}
