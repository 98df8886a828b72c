import type { OwnClues } from "../own-clues.ts";
import { type Round, startRound } from "../round.ts";
import type { Share } from "./progress.ts";

/** What a player is shown of a goal's words, besides their lengths. */
export const CLUE_KINDS = ["translations", "pictures", "words"] as const;
export type ClueKind = (typeof CLUE_KINDS)[number];

/** One player's round, with all that it takes to go on with it or to show it again. */
export interface Game {
  readonly lang: string;
  /** It also tells one game from another. */
  readonly startedAt: number;
  /** The score of whoever sent the board. */
  readonly toBeat?: number | undefined;
  readonly goal?: readonly string[] | undefined;
  readonly clues?: ClueKind | undefined;
  readonly ownClues?: OwnClues | undefined;
  /** Whose board of the day it is. */
  readonly day?: string | undefined;
  /** The player had met the board before, or seen its answers. */
  readonly isPractice?: boolean | undefined;
  readonly round: Round;
  /** How many of the targets that round has found. */
  readonly share?: Share | undefined;
  /** The round as it went on after its end, with no clock. It counts for no score. */
  readonly overtime?: Round | undefined;
  /** Set once the game is in the records. */
  readonly isRecorded?: boolean | undefined;
  readonly isNewBest?: boolean | undefined;
  readonly areAnswersShown?: boolean | undefined;
}

/** The round that takes the player's words. */
export const liveRound = (game: Game): Round => game.overtime ?? game.round;

export const isOver = (game: Game): boolean => Boolean(game.overtime ? game.overtime.stopped : game.isRecorded);

/** Any other game is practice: it sets no record, keeps no streak, wins no duel and has no result to share. */
export const isCounted = ({ isPractice, round }: Game): boolean => !isPractice && round.guesses.length > 0;

export function withLiveRound(game: Game, round: Round): Game {
  return game.overtime ? { ...game, overtime: round } : { ...game, round };
}

export function keepLooking(game: Game, now: number): Game {
  const { board, options, guesses, hintsUsed, clue } = liveRound(game);
  return { ...game, overtime: { ...startRound(board, options, 0, now), guesses, hintsUsed, clue } };
}

/** 0 when there is no limit. */
export const secondsOf = ({ timer }: Round): number => (timer.length ?? 0) / 1000;
