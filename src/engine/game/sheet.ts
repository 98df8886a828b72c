import { lettersOf } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { checker, type Reason, type Verdict } from "../search/check.ts";
import { notesOn } from "../search/notes.ts";
import { foldTyped, makeQuery, type Query, type SearchOptions } from "../search/query.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "./limits.ts";
import { pointsInGame } from "./penalty.ts";
import { splitWords } from "./typed-list.ts";

export const WORD_STATUSES = ["scored", "shared", "duplicate", "invalid"] as const;
export type WordStatus = (typeof WORD_STATUSES)[number];

export interface Player {
  name: string;
  /** One word each, or a list as it was typed or pasted. */
  words: readonly string[] | string;
  /** The player's own shortest word, such as a child's. */
  min?: number | undefined;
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
  const accepted = new Set(options.accept?.map(folded));

  const judges = new Map<number, Judge>();
  const lists = typedLists.map((list, place) => {
    const min = players[place]?.min ?? query.min;
    const judge = judges.get(min) ?? judgeOf(makeQuery(board, dictionary, { ...options, min }), options, accepted);
    judges.set(min, judge);
    const seen = new Set<string>();
    return list.map((typed): SheetWord => {
      const word = folded(typed);
      if (seen.has(word)) return { word, status: "duplicate", points: 0 };
      seen.add(word);
      return judge(word, trimTyped(typed));
    });
  });
  if (options.strike !== false) strikeShared(lists.flat());

  const scores = players.map(({ name }, place): PlayerScore => {
    const words = lists[place] ?? [];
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

type Judge = (word: string, typed: string) => SheetWord;

/** Judges a word as if nobody else had it. Each spelling is searched for once, however many lists it is on. */
function judgeOf(query: Query, { rules }: SheetOptions, accepted: ReadonlySet<string>): Judge {
  const check = checker(query);
  const verdicts = new Map<string, Verdict>();
  return (word, typed) => {
    const verdict = verdicts.get(typed) ?? check(word, typed);
    verdicts.set(typed, verdict);
    const { valid, spellings, reasons, message } = verdict;
    const details = { ...(spellings && { spellings }), ...(!valid && { reasons, message }) };
    if (!valid && !accepted.has(word)) {
      return { word, status: "invalid", points: pointsInGame(verdict, rules), ...details };
    }
    const points = query.rules.points(lettersOf(word).length);
    return { word, status: "scored", points, ...details, ...(!valid && { accepted: true }) };
  };
}

/** Strikes each word that scores on two or more lists. One that is too short for a player strikes nothing. */
function strikeShared(words: readonly SheetWord[]): void {
  const firsts = new Map<string, SheetWord>();
  for (const each of words.filter(({ status }) => status === "scored")) {
    const first = firsts.get(each.word);
    if (!first) firsts.set(each.word, each);
    else for (const struck of [first, each]) Object.assign(struck, { status: "shared", points: 0 });
  }
}

/** The places of the highest score. */
function leaders(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  return [...scores.keys()].filter((place) => scores[place] === top);
}

function listsWithinLimits(players: readonly Player[]): string[][] {
  if (players.length > MAX_PLAYERS) {
    throw new Refusal("too-large", (texts) => texts.tooManyPlayers({ limit: MAX_PLAYERS }));
  }
  return players.map(({ name, words }) => {
    const list = typeof words === "string" ? splitWords(words) : words.filter((word) => trimTyped(word) !== "");
    if (list.length <= MAX_WORDS_PER_PLAYER) return list;
    throw new Refusal("too-large", (texts) => texts.tooManyWords({ name: excerpt(name), limit: MAX_WORDS_PER_PLAYER }));
  });
}
