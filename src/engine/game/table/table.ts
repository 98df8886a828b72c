// A game of several rounds between players at one table. It is plain data, so it can be stored as JSON.
import type { Board } from "../../board/board.ts";
import type { RuleName } from "../../search/rules.ts";

/** How a round's words are judged. */
export interface Terms {
  readonly lang: string;
  readonly rules: RuleName;
  readonly min?: number | undefined;
  readonly distinct: boolean;
  readonly strike: boolean;
}

/** When a game ends: after so many rounds, or at a score. 0 means that it does not. */
export interface Finish {
  readonly rounds: number;
  readonly target: number;
}

export interface Settings extends Terms, Finish {
  /** A round's length in seconds, or 0 for no limit. */
  readonly time: number;
  /** Only the host can seat new players. */
  readonly locked: boolean;
}

/** What evens a game out for a child. */
export interface Handicap {
  /** The player's own shortest word. 0 means the table's. */
  readonly min: number;
  /** Added to each round's points. */
  readonly bonus: number;
}

export interface Seat extends Handicap {
  /** The player's number. It stays when others leave. */
  readonly player: number;
  readonly name: string;
  /** The player writes on paper, so the results wait until their list is handed in. */
  readonly paper: boolean;
}

/** One player's part in one round. */
export interface List extends Omit<Seat, "name"> {
  readonly words: readonly string[];
  /** Words that came too late to count, unless the host allows them. */
  readonly late: readonly string[];
  readonly handedIn: boolean;
  /** Points that were entered as a number. They stand instead of the words' points. */
  readonly points: number | null;
}

export interface TableRound {
  /** Null when only points were entered. */
  readonly board: Board | null;
  readonly terms: Terms;
  /** When the sand runs out or ran out. Null while a round with no limit goes on. */
  readonly endsAt: number | null;
  readonly isRevealed: boolean;
  readonly lists: readonly List[];
  /** Invalid words that the table lets count. */
  readonly allowed: readonly string[];
  /** What each list's words scored. Null until the round is scored, and again after any change to it. */
  readonly scores: readonly number[] | null;
}

export interface Table {
  readonly settings: Settings;
  readonly seats: readonly Seat[];
  /** How many players have ever joined, which makes it the next one's number. */
  readonly joined: number;
  /** Counts from 1, so that words sent for an earlier game cannot enter this one. */
  readonly game: number;
  /** Only the last can be unrevealed. Rounds are numbered from 1. */
  readonly rounds: readonly TableRound[];
}

export const PHASES = ["lobby", "playing", "results"] as const;
export type Phase = (typeof PHASES)[number];

export function newTable(settings: Settings): Table {
  return { settings, seats: [], joined: 0, game: 1, rounds: [] };
}

export function phaseOf({ rounds }: Table): Phase {
  const round = rounds.at(-1);
  if (!round) return "lobby";
  return round.isRevealed ? "results" : "playing";
}

export function needsScoring({ isRevealed, board, scores }: TableRound): boolean {
  return isRevealed && board !== null && scores === null;
}

export function listOf({ lists }: TableRound, player: number): List | undefined {
  return lists.find((list) => list.player === player);
}

export function emptyList({ player, min, bonus, paper }: Seat): List {
  return { player, min, bonus, paper, words: [], late: [], handedIn: false, points: null };
}

export function termsOf({ lang, rules, min, distinct, strike }: Terms): Terms {
  return { lang, rules, min, distinct, strike };
}

/** Whether the results wait for this list. */
export function isAwaited({ paper, handedIn }: List): boolean {
  return paper && !handedIn;
}
