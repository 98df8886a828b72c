// The words that a player has found, missed or looked up.
import { ownClueOf } from "../own-clues.ts";
import type { ReviewedWord } from "../review.ts";
import { foundWords } from "../round.ts";
import type { RoundView } from "../table/view.ts";
import { type Game, liveRound } from "./game.ts";
import { unfound } from "./progress.ts";
import type { Referee } from "./referee.ts";

/** A meeting with a word: in a round, which gives it an outcome, or by looking it up. */
export interface MetWord {
  readonly lang: string;
  /** As tiles spell it, in lower case. */
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  /** A teacher's clue, which stands instead of our translation. */
  readonly clue?: string | undefined;
  /** For a round, when it started, which also tells one round from another. */
  readonly at: number;
  readonly outcome?: "found" | "missed" | undefined;
  readonly isLookedUp?: boolean | undefined;
}

/** How well a word is known, in the terms of the FSRS scheduler. */
export interface Memory {
  readonly due: number;
  readonly reviewedAt: number;
  readonly stability: number;
  readonly difficulty: number;
  readonly reviews: number;
  readonly lapses: number;
}

/** All the meetings with a word. `at` is the latest, and `outcome` that of the latest round. */
export interface MyWord extends MetWord {
  /** When that round started. */
  readonly roundAt?: number | undefined;
  /** The word stays out of sight, so that no round brings it back. Looking it up does. */
  readonly isRemoved?: boolean | undefined;
  /** There is none until its first review. */
  readonly memory?: Memory | undefined;
}

/** Beyond this many, the oldest words go, and those that the player has looked up, reviewed or removed go last. */
export const MOST_WORDS = 5000;
const PRACTICE_WORDS = 6;

export const keyOf = ({ lang, word }: Pick<MetWord, "lang" | "word">): string => `${lang} ${word}`;

/** Adds words, newest first. Adding a round a second time changes nothing, apart from the words found since. */
export function withWords(known: readonly MyWord[], met: readonly MetWord[]): MyWord[] {
  const words = new Map(known.map((each) => [keyOf(each), each]));
  for (const each of met) words.set(keyOf(each), afterMeeting(words.get(keyOf(each)), each));
  const isTended = ({ isLookedUp, memory, isRemoved }: MyWord) => Number(Boolean(isLookedUp || memory || isRemoved));
  return [...words.values()]
    .sort((a, b) => isTended(b) - isTended(a) || b.at - a.at)
    .slice(0, MOST_WORDS)
    .sort((a, b) => b.at - a.at);
}

function afterMeeting(before: MyWord | undefined, { outcome, ...met }: MetWord): MyWord {
  const lastRound = before?.roundAt ?? -1;
  const decides = outcome === "found" ? met.at >= lastRound : outcome === "missed" && met.at > lastRound;
  return {
    ...before,
    ...met,
    at: Math.max(met.at, before?.at ?? 0),
    ...(decides && { outcome, roundAt: met.at }),
    ...(met.isLookedUp && { isRemoved: undefined }),
  };
}

/** What a game that is over adds: every word found, and the targets that were missed, if any word was tried. */
export function wordsOfGame(game: Game, referee: Referee): MetWord[] {
  const round = liveRound(game);
  const given = new Set(foundWords(round));
  const note = (outcome: "found" | "missed") => (each: ReviewedWord) => {
    const { word, spellings } = each;
    const clue = ownClueOf(game.ownClues, each);
    return {
      lang: game.lang,
      word,
      ...(spellings && { spellings }),
      ...(clue && { clue }),
      at: game.startedAt,
      outcome,
    };
  };
  const found = referee.words.filter(({ word, offensive }) => given.has(word) && !offensive);
  const missed = round.guesses.length > 0 ? unfound(referee.targets, round) : [];
  // A learner's first words lead the list, and so the practice board.
  missed.sort((a, b) => Number(b.basic ?? false) - Number(a.basic ?? false));
  return [...found.map(note("found")), ...missed.map(note("missed"))];
}

/** What a revealed round at a table adds: the player's own right words, struck or not, each in its language. */
export function findsIn({ sheet, lists = [], goal = [] }: RoundView, player: number, at: number): MetWord[] {
  const place = lists.findIndex((list) => list.player === player);
  return (sheet?.players[place]?.words ?? []).flatMap(({ word, spellings, status, lang, offensive, accepted }) => {
    if ((status !== "scored" && status !== "shared") || !lang || offensive || accepted) return [];
    const clue = goal.find((entry) => entry.word === word)?.clue;
    return { lang, word, ...(spellings && { spellings }), ...(clue && { clue }), at, outcome: "found" as const };
  });
}

/** Missed words for a practice board, as they are written: the latest, of a length that fits well, and no two much alike. */
export function wordsToPractise(words: readonly MyWord[]): string[] {
  const awkwardness = ({ word }: MyWord) => Number(word.length < 4) + 2 * Number(word.length > 7);
  const missed = words
    .filter(({ outcome, isRemoved }) => outcome === "missed" && !isRemoved)
    .sort((a, b) => awkwardness(a) - awkwardness(b));
  const byStem = new Map<string, MyWord>();
  for (const each of missed) if (!byStem.has(each.word.slice(0, 4))) byStem.set(each.word.slice(0, 4), each);
  return [...byStem.values()].slice(0, PRACTICE_WORDS).map(({ word, spellings }) => spellings?.[0] ?? word);
}
