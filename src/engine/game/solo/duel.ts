// Two players' rounds on one board, compared. A result holds no score: that is always worked out from its words.
import { lettersOf } from "../../../languages/fold.ts";
import { RULES, type RuleName } from "../../search/rules.ts";
import type { ReviewedWord } from "../review.ts";
import { foundWords } from "../round.ts";
import type { Game } from "./game.ts";
import type { Referee } from "./referee.ts";

/** What a link tells of its sender's round. */
export interface Result {
  /** Tells it from another round that went just the same. */
  readonly id: number;
  /** It may be empty. */
  readonly name: string;
  /** As tiles spell them, each once. */
  readonly words: readonly string[];
  /** How many guesses cost a point. */
  readonly misses: number;
  readonly hints: number;
  /** How many more words the link had before it was cut short. */
  readonly lost: number;
}

/** Few enough for three characters of a link. */
const IDS = 29_789;

export function resultOf({ round, startedAt }: Game, name: string): Result {
  const misses = round.guesses.filter(({ points }) => points < 0).length;
  return { id: startedAt % IDS, name, words: foundWords(round), misses, hints: round.hintsUsed, lost: 0 };
}

/** The score if every word counts. It serves until a dictionary has judged them. */
export function claimedScore({ words, misses }: Result, rules: RuleName): number {
  const { points, wrongGuess } = RULES[rules];
  return words.reduce((sum, word) => sum + points(lettersOf(word).length), 0) + misses * wrongGuess;
}

export interface JudgedResult<Given extends Result = Result> {
  readonly result: Given;
  /** Those of its words that count on this board. */
  readonly words: readonly ReviewedWord[];
  readonly points: number;
}

export function judgeResult<Given extends Result>(
  result: Given,
  referee: Referee,
  rules: RuleName,
): JudgedResult<Given> {
  const given = new Set(result.words);
  const words = referee.words.filter(({ word }) => given.has(word));
  const earned = words.reduce((sum, { points }) => sum + points, 0);
  return { result, words, points: earned + result.misses * RULES[rules].wrongGuess };
}

/** How a score stands against the best of the others. A link that was cut short may have lost the winning words. */
export function verdictOn(points: number, others: readonly JudgedResult[]): "won" | "lost" | "tied" | undefined {
  const best = Math.max(...others.map((other) => other.points));
  if (points < best) return "lost";
  if (others.length === 0 || others.some(({ result }) => result.lost > 0)) return undefined;
  return points > best ? "won" : "tied";
}

/** An offensive word scores for whoever found it, but is not shown to the other. */
export function compareWords(mine: readonly ReviewedWord[], theirs: readonly ReviewedWord[]) {
  return {
    onlyMine: mine.filter((word) => !theirs.includes(word)),
    onlyTheirs: theirs.filter((word) => !mine.includes(word) && !word.offensive),
    both: mine.filter((word) => theirs.includes(word)),
  };
}

/** The best first. Those who tie share a rank. */
export function standingsOf<Entry extends { readonly points: number }>(entries: readonly Entry[]) {
  return entries
    .map((entry) => ({ entry, rank: 1 + entries.filter(({ points }) => points > entry.points).length }))
    .sort((a, b) => a.rank - b.rank);
}

/** Whether two links tell of one round, even if one of them was cut short or sent without a name. */
export function isSameResult(a: Result, b: Result): boolean {
  const [shorter, longer] = a.words.length <= b.words.length ? [a, b] : [b, a];
  return (
    a.id === b.id &&
    (a.name === b.name || !a.name || !b.name) &&
    a.misses === b.misses &&
    a.hints === b.hints &&
    a.words.length + a.lost === b.words.length + b.lost &&
    shorter.words.every((word, place) => word === longer.words[place])
  );
}
