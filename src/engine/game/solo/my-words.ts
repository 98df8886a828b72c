// The words that a player has found, missed or looked up.
import { lettersOf } from "../../../languages/fold.ts";
import type { ReviewedWord } from "../review.ts";
import { foundWords } from "../round.ts";
import { type Game, liveRound } from "./game.ts";
import { unfound } from "./progress.ts";
import type { Referee } from "./referee.ts";

export interface MyWord {
  readonly lang: string;
  /** As tiles spell it, in lower case. */
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  /** When the player last met it. */
  readonly at: number;
  /** How the last round that had it went. */
  readonly outcome?: "found" | "missed" | undefined;
  readonly isLookedUp?: boolean | undefined;
}

/** Beyond this many, the oldest words go, and those that were looked up go last. */
export const MOST_WORDS = 5000;
const PRACTICE_WORDS = 6;

/** Adds words, newest first. What is already known of a word stays, but a later round's outcome replaces an earlier one's. */
export function withWords(known: readonly MyWord[], met: readonly MyWord[]): MyWord[] {
  const keyOf = ({ lang, word }: MyWord) => `${lang} ${word}`;
  const words = new Map(known.map((each) => [keyOf(each), each]));
  for (const each of met) {
    const before = words.get(keyOf(each));
    words.set(keyOf(each), before && before.at > each.at ? { ...each, ...before } : { ...before, ...each });
  }
  return [...words.values()]
    .sort((a, b) => Number(b.isLookedUp ?? false) - Number(a.isLookedUp ?? false) || b.at - a.at)
    .slice(0, MOST_WORDS)
    .sort((a, b) => b.at - a.at);
}

/** What a game that is over adds: every word found, and the targets that were missed, if any word was tried. */
export function wordsOfGame(game: Game, referee: Referee): MyWord[] {
  const round = liveRound(game);
  const given = new Set(foundWords(round));
  const note = (outcome: "found" | "missed") => (each: ReviewedWord) => {
    const { word, spellings } = each;
    return { lang: game.lang, word, ...(spellings && { spellings }), at: game.startedAt, outcome };
  };
  const found = referee.words.filter(({ word, offensive }) => given.has(word) && !offensive);
  const missed = round.guesses.length > 0 ? unfound(referee.targets, round) : [];
  const worthLearning = missed.filter(({ word }) => game.goal || lettersOf(word).length > 2);
  // A learner's first words lead the list, and so the practice board.
  worthLearning.sort((a, b) => Number(b.basic ?? false) - Number(a.basic ?? false));
  return [...found.map(note("found")), ...worthLearning.map(note("missed"))];
}

/** Missed words for a practice board, as they are written: the latest, of a length that fits well, and no two much alike. */
export function wordsToPractise(words: readonly MyWord[]): string[] {
  const awkwardness = ({ word }: MyWord) => Number(word.length < 4) + 2 * Number(word.length > 7);
  const missed = words.filter(({ outcome }) => outcome === "missed").sort((a, b) => awkwardness(a) - awkwardness(b));
  const byStem = new Map<string, MyWord>();
  for (const each of missed) if (!byStem.has(each.word.slice(0, 4))) byStem.set(each.word.slice(0, 4), each);
  return [...byStem.values()].slice(0, PRACTICE_WORDS).map(({ word, spellings }) => spellings?.[0] ?? word);
}
