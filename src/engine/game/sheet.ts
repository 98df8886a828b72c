import { lettersOf } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { checker, type Reason, type Verdict } from "../search/check.ts";
import { foldTyped, makeQuery, notesOn, type SearchOptions } from "../search/query.ts";
import { excerpt, linesOf, trimTyped } from "../typed-text.ts";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "./limits.ts";
import { pointsInGame } from "./penalty.ts";

export const WORD_STATUSES = ["scored", "shared", "duplicate", "invalid"] as const;
export type WordStatus = (typeof WORD_STATUSES)[number];

export interface Player {
  name: string;
  /** One word each, or a list as it was typed or pasted. */
  words: readonly string[] | string;
}

export interface SheetOptions extends SearchOptions {
  /** Strike a word that is on two or more lists from all of them. On by default. */
  strike?: boolean | undefined;
  /** Words that the table lets count, whatever is wrong with them. */
  accept?: readonly string[] | undefined;
}

export interface SheetWord {
  /** As tiles spell it, in lower case. */
  word: string;
  status: WordStatus;
  points: number;
  /** Present when the dictionary writes the word otherwise. */
  spellings?: string[];
  /** Present, with `message`, on an invalid word and on one that the table accepted. */
  reasons?: Reason[];
  message?: string;
  /** Present when the word counts only because the table accepted it. */
  accepted?: true;
}

export interface PlayerScore {
  name: string;
  points: number;
  /** In the order they were given. */
  words: SheetWord[];
}

export interface Sheet {
  board: string;
  players: PlayerScore[];
  /** The places in `players` of those with the most points. Empty when no word scored. */
  winners: number[];
  /** Present when there is something to say about how the board was read. */
  notes?: string[];
}

/** Scores a round that a table played together. */
export function scoreSheet(
  board: Board,
  dictionary: Dictionary,
  players: readonly Player[],
  options: SheetOptions = {},
): Sheet {
  const typedLists = listsWithinLimits(players);
  const query = makeQuery(board, dictionary, options);
  const folded = (typed: string) => foldTyped(query, typed);
  const lists = typedLists.map((list) => list.map(folded));
  const accepted = new Set(options.accept?.map(folded));

  const finders = new Map<string, number>();
  for (const word of lists.flatMap((list) => [...new Set(list)])) finders.set(word, (finders.get(word) ?? 0) + 1);

  const judge = (verdict: Verdict): SheetWord => {
    const { word, valid, spellings, reasons, message } = verdict;
    const details = { ...(spellings && { spellings }), ...(!valid && { reasons, message }) };
    if (!valid && !accepted.has(word)) {
      return { word, status: "invalid", points: pointsInGame(verdict, options.rules), ...details };
    }
    const isStruck = options.strike !== false && finders.get(word) !== 1;
    const points = isStruck ? 0 : query.rules.points(lettersOf(word).length);
    return { word, status: isStruck ? "shared" : "scored", points, ...details, ...(!valid && { accepted: true }) };
  };
  const check = checker(query);
  const judged = new Map([...finders.keys()].map((word) => [word, judge(check(word))]));

  const scores = players.map(({ name }, place): PlayerScore => {
    const words = (lists[place] ?? []).map((word, index, list): SheetWord => {
      const first = list.indexOf(word) === index && judged.get(word);
      return first ? { ...first } : { word, status: "duplicate", points: 0 };
    });
    return { name, points: words.reduce((sum, { points }) => sum + points, 0), words };
  });
  const anyScored = scores.some(({ words }) => words.some(({ status }) => status === "scored"));
  const notes = notesOn(query);
  return {
    board: formatBoard(query.board),
    players: scores,
    winners: anyScored ? leaders(scores.map(({ points }) => points)) : [],
    ...(notes.length > 0 && { notes }),
  };
}

/** The places of the highest score. */
function leaders(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  return [...scores.keys()].filter((place) => scores[place] === top);
}

/** The words of a typed or pasted list, without its numbering, bullets, quotes and full stops. */
export function splitWords(text: string): string[] {
  return linesOf(text)
    .flatMap((line) => line.split(/[\s,;.:/|()]+/))
    .flatMap((token) => token.match(/\p{L}(?:.*[\p{L}\p{M}])?/u) ?? []);
}

function listsWithinLimits(players: readonly Player[]): string[][] {
  if (players.length > MAX_PLAYERS) {
    throw new Refusal("too-large", (texts) => texts.tooManyPlayers(MAX_PLAYERS));
  }
  return players.map(({ name, words }) => {
    const list = typeof words === "string" ? splitWords(words) : words.filter((word) => trimTyped(word) !== "");
    if (list.length <= MAX_WORDS_PER_PLAYER) return list;
    throw new Refusal("too-large", (texts) => texts.tooManyWords(excerpt(name), MAX_WORDS_PER_PLAYER));
  });
}
