import type { Board } from "../board/board.ts";
import type { RuleName } from "../search/rules.ts";
import { newTimer, startTimer, stopTimer, type Timer, timeLeft } from "./timer.ts";

/** The search options that decide which words count in a game, and for how much. */
export interface GameRules {
  readonly rules: RuleName;
  readonly min?: number | undefined;
  readonly distinct: boolean;
}

/** A word that the player gave, right or wrong. */
export interface Guess {
  /** As tiles spell it, in lower case. */
  readonly word: string;
  readonly valid: boolean;
  readonly points: number;
}

/** The word that hints are leading to. */
export interface Clue {
  readonly word: string;
  readonly path: readonly number[];
  /** How many of its tiles have been given away. */
  readonly shown: number;
}

/** One player's round. Every step gives a new round and is told the time; nothing here reads a clock. */
export interface Round {
  readonly board: Board;
  readonly options: GameRules;
  readonly timer: Timer;
  /** Oldest first, each word once. */
  readonly guesses: readonly Guess[];
  readonly hintsUsed: number;
  readonly clue: Clue | null;
  /** The player stopped before the time was up. */
  readonly stopped: boolean;
}

export type Phase = "playing" | "paused" | "over";

/** Starts the clock. No seconds means no time limit. */
export function startRound(board: Board, options: GameRules, seconds: number, now: number): Round {
  const timer = startTimer(newTimer(seconds), now);
  return { board, options, timer, guesses: [], hintsUsed: 0, clue: null, stopped: false };
}

export function phaseOf({ timer, stopped }: Round, now: number): Phase {
  if (stopped || timeLeft(timer, now) <= 0) return "over";
  return timer.since === null ? "paused" : "playing";
}

export function pauseRound(round: Round, now: number): Round {
  return { ...round, timer: stopTimer(round.timer, now) };
}

export function resumeRound(round: Round, now: number): Round {
  return phaseOf(round, now) === "paused" ? { ...round, timer: startTimer(round.timer, now) } : round;
}

export function stopRound(round: Round, now: number): Round {
  return { ...pauseRound(round, now), stopped: true };
}

export function scoreOf({ guesses }: Round): number {
  return guesses.reduce((sum, { points }) => sum + points, 0);
}

export function foundWords({ guesses }: Round): string[] {
  return guesses.filter(({ valid }) => valid).map(({ word }) => word);
}
