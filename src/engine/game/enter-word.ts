import type { EngineTexts } from "../../texts/en/engine.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { check, type Verdict } from "../search/check.ts";
import { pointsInGame } from "./penalty.ts";
import { phaseOf, type Round } from "./round.ts";

/** What the player is told about a word. */
export interface Answer {
  readonly outcome: "accepted" | "already-found" | "rejected";
  /** What it did to the score. */
  readonly points: number;
  readonly verdict: Verdict;
}

/** Judges a word. The same mistake is paid for only once. There is no answer unless the round is being played. */
export function enterWord(
  round: Round,
  dictionary: Dictionary,
  typed: string,
  now: number,
  texts?: EngineTexts,
): { round: Round; answer?: Answer } {
  if (phaseOf(round, now) !== "playing") return { round };
  const verdict = check(round.board, dictionary, typed, { ...round.options, texts });
  const { word, valid } = verdict;
  const earlier = round.guesses.find((guess) => guess.word === word);
  if (earlier) return { round, answer: { outcome: earlier.valid ? "already-found" : "rejected", points: 0, verdict } };

  const points = pointsInGame(verdict, round.options.rules);
  const clue = round.clue?.word === word ? null : round.clue;
  return {
    round: { ...round, guesses: [...round.guesses, { word, valid, points }], clue },
    answer: { outcome: valid ? "accepted" : "rejected", points, verdict },
  };
}
