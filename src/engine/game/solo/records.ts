import { lettersOf } from "../../../languages/fold.ts";
import type { Board } from "../../board/board.ts";
import { dayOf, daysBefore } from "../day.ts";
import { foundWords, type GameRules, scoreOf } from "../round.ts";
import { type Game, isCounted, liveRound, secondsOf } from "./game.ts";
import type { Share } from "./progress.ts";

/** The first attempt at a board of the day. */
export interface DayResult extends Share {
  readonly day: string;
  readonly lang: string;
  readonly size: number;
  readonly seconds: number;
  readonly options: GameRules;
  readonly points: number;
  /** Catching up on an earlier day mends no streak. */
  readonly isOnTime: boolean;
  /** The player had seen the answers, or entered no word. */
  readonly isPractice?: boolean | undefined;
}

export interface PastGame extends Game {
  /** How many guesses it had when its words last went to My words. */
  readonly notedGuesses?: number | undefined;
  /** It is part of a duel. */
  readonly isShared?: boolean | undefined;
}

/** Every list has the newest first. */
export interface Records {
  /** By `kindOf`. */
  readonly best: Readonly<Record<string, number>>;
  /** The latest games, and then older ones that a friend may still answer with a link. */
  readonly recent: readonly PastGame[];
  readonly days: readonly DayResult[];
  /** The share of the everyday words found, round by round. */
  readonly trend: readonly (Share & { readonly lang: string })[];
  /** The longest word found, by language. */
  readonly longest: Readonly<Record<string, string>>;
}

/** Of the form in which they are stored. */
export const RECORDS_VERSION = 3;

export const NO_RECORDS: Records = { best: {}, recent: [], days: [], trend: [], longest: {} };

export const RECENT_ROUNDS = 10;
const DUEL_ROUNDS = 60;
const TREND_ROUNDS = 200;
const DAY_RESULTS = 1500;

/** Scores are compared only between games of one kind. It is a stored key, so its form is fixed. */
export function kindOf(lang: string, shape: Omit<Board, "tiles">, seconds: number, options: GameRules): string {
  const { rules, min = "", distinct } = options;
  return [lang, `${shape.rows}x${shape.columns}`, seconds, rules, min, Number(distinct)].join();
}

/** Enters a game in the records, once. It comes back marked, with whether it beat an earlier best. */
export function record(records: Records, given: Game): { records: Records; game: Game } {
  // Another tab, or the release before, may have entered it already.
  const entered = given.isRecorded ? given : records.recent.find(({ startedAt }) => startedAt === given.startedAt);
  if (entered) return { records, game: { ...given, isRecorded: true, isNewBest: entered.isNewBest } };
  const { lang, round, share, goal, isPractice } = given;
  const setsRecords = isCounted(given) && !goal;
  const kind = kindOf(lang, round.board, secondsOf(round), round.options);
  const [score, earlier] = [scoreOf(round), records.best[kind]];
  const game = { ...given, isRecorded: true, isNewBest: setsRecords && earlier !== undefined && score > earlier };
  return {
    game,
    records: {
      ...withRecent(records, game),
      best: setsRecords ? { ...records.best, [kind]: Math.max(score, earlier ?? score) } : records.best,
      days: withDay(records.days, game),
      trend: setsRecords && share ? [{ ...share, lang }, ...records.trend].slice(0, TREND_ROUNDS) : records.trend,
      longest: isPractice ? records.longest : withLongest(records.longest, game),
    },
  };
}

/** Adds a game in which a word was tried to the recent ones, or brings it up to date there. */
export function withRecent(records: Records, game: PastGame): Records {
  if (liveRound(game).guesses.length === 0) return records;
  const isIt = ({ startedAt }: Game) => startedAt === game.startedAt;
  const all = records.recent.some(isIt)
    ? records.recent.map((each) => (isIt(each) ? { ...each, ...game } : each))
    : [game, ...records.recent];
  const mayBeAnswered = (each: PastGame) => isCounted(each) && (each.day !== undefined || each.isShared);
  const older = all.slice(RECENT_ROUNDS).filter(mayBeAnswered).slice(0, DUEL_ROUNDS);
  return { ...records, recent: [...all.slice(0, RECENT_ROUNDS), ...older] };
}

/** The games that have words which My words has not had yet. */
export function unnotedGames({ recent }: Records): PastGame[] {
  return recent.filter((game) => liveRound(game).guesses.length > (game.notedGuesses ?? 0));
}

export const withWordsNoted = (records: Records, game: Game): Records =>
  withMarks(records, game, { notedGuesses: liveRound(game).guesses.length });

export const withShared = (records: Records, game: Game): Records => withMarks(records, game, { isShared: true });

function withMarks(records: Records, { startedAt }: Game, marks: Partial<PastGame>): Records {
  const recent = records.recent.map((each) => (each.startedAt === startedAt ? { ...each, ...marks } : each));
  return { ...records, recent };
}

export function withLongest(longest: Records["longest"], { lang, round }: Game): Records["longest"] {
  const longer = (a: string, b: string) => (lettersOf(b).length > lettersOf(a).length ? b : a);
  const word = foundWords(round).reduce(longer, longest[lang] ?? "");
  return word === "" ? longest : { ...longest, [lang]: word };
}

function withDay(days: readonly DayResult[], game: Game): readonly DayResult[] {
  const { day, lang, round, share, startedAt } = game;
  const size = round.board.rows;
  if (!day || !share || resultOn(days, day, lang, size)) return days;
  const terms = { day, lang, size, seconds: secondsOf(round), options: round.options };
  const isOnTime = dayOf(new Date(startedAt)) <= day;
  const result = { ...terms, ...share, points: scoreOf(round), isOnTime, isPractice: !isCounted(game) };
  return [result, ...days].slice(0, DAY_RESULTS);
}

export function resultOn(days: readonly DayResult[], day: string, lang: string, size: number): DayResult | undefined {
  return days.find((result) => result.day === day && result.lang === lang && result.size === size);
}

/** The days in a row on which a board of the day was played. It lasts until today is over. */
export function streakOn(days: readonly DayResult[], today: string): number {
  const played = new Set(days.filter(({ isOnTime, isPractice }) => isOnTime && !isPractice).map(({ day }) => day));
  const last = played.has(today) ? today : daysBefore(today, 1);
  let streak = 0;
  while (played.has(daysBefore(last, streak))) streak++;
  return streak;
}
