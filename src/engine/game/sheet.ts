import { Refusal } from "../../refusal.ts";
import { type Board, formatBoard } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { notesOn } from "../search/notes.ts";
import { makeQuery } from "../search/query.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import { MAX_PLAYERS, MAX_WORDS_PER_PLAYER } from "./limits.ts";
import { splitWords } from "./typed-list.ts";
import {
  isSameLanguage,
  type JudgedWord,
  type JudgingOptions,
  type SheetWord,
  type TableLanguage,
  wordJudge,
} from "./word-judge.ts";

export { type SheetWord, WORD_STATUSES, type WordStatus } from "./word-judge.ts";

export interface Player {
  name: string;
  /** One word each, or a list as it was typed or pasted. */
  words: readonly string[] | string;
  /** The player's own shortest word, such as a child's. */
  min?: number | undefined;
  /** The player's own language. By default, the table's. */
  dictionary?: Dictionary | undefined;
  /** The name that the sheet gives `dictionary`. By default, its own language. */
  lang?: string | undefined;
  /** From 1. Team-mates do not strike each other's words. */
  team?: number | undefined;
}

export interface SheetOptions extends JudgingOptions {
  /** Strike a word that rivals of one language share from all of their lists. On by default, unless there is a goal. */
  strike?: boolean | undefined;
}

export interface PlayerScore {
  name: string;
  /** Present on a player who is in one. */
  team?: number;
  points: number;
  /** In the order they were given. */
  words: SheetWord[];
}

export interface TeamScore {
  team: number;
  /** A word counts once, however many of the team have it. */
  points: number;
}

export interface Sheet {
  board: string;
  players: PlayerScore[];
  /** Present when any player is in a team. */
  teams?: TeamScore[];
  /** The places in `players` of those with the most points, alone or as a team. Empty when no word scored. */
  winners: number[];
  /** Present when there is something to say about how the board was read. */
  notes?: string[];
}

interface JudgedList {
  readonly words: readonly JudgedWord[];
  /** The place of the player's language among the table's. */
  readonly language: number;
  /** The same for team-mates, and for nobody else. */
  readonly side: string;
}

/**
 * Scores a round that a table played together. A word is judged in its player's own language first. Failing that, it
 * counts in the table's language or another player's, where it earns a bonus, is never struck and strikes nothing.
 */
export function scoreSheet(
  board: Board,
  dictionary: Dictionary,
  players: readonly Player[],
  options: SheetOptions = {},
): Sheet {
  if (players.length > MAX_PLAYERS) {
    throw new Refusal("too-large", (texts) => texts.tooManyPlayers({ limit: MAX_PLAYERS }));
  }
  const entered = players.map(withinLimit);
  const tableLang = options.lang ?? dictionary.lang;
  const lacking = players.find((player) => !player.dictionary && (player.lang ?? tableLang) !== tableLang);
  if (lacking) throw new Refusal("bad-parameter", (texts) => texts.noDictionary({ name: excerpt(lacking.name) }));
  const query = makeQuery(board, dictionary, options);
  const lists = judgeLists(board, { lang: tableLang, dictionary }, entered, options);
  const struck = (options.strike ?? !options.goal?.length) ? sharedWords(lists) : undefined;

  const scores = players.map(({ name, team }, place): PlayerScore => {
    const { words: judged, language } = lists[place] as JudgedList;
    const words = judged.map(({ entry, isOwn }): SheetWord => {
      if (!isOwn || !struck?.has(`${language} ${entry.word}`)) return { ...entry };
      const { bonus: _, ...rest } = entry;
      return { ...rest, status: "shared", points: 0 };
    });
    return { name, ...(team ? { team } : {}), points: words.reduce((sum, { points }) => sum + points, 0), words };
  });
  const teams = teamScores(scores);
  const deciding = scores.map(({ team, points }) => teams.find((each) => each.team === team)?.points ?? points);
  const anyScored = scores.some(({ words }) => words.some(({ status }) => status === "scored"));
  const notes = notesOn(query);
  return {
    board: formatBoard(query.board),
    players: scores,
    ...(teams.length > 0 && { teams }),
    winners: anyScored ? leaders(deciding) : [],
    ...(notes.length > 0 && { notes }),
  };
}

type Entered = Omit<Player, "words"> & { words: readonly string[] };

function judgeLists(board: Board, table: TableLanguage, players: readonly Entered[], options: SheetOptions) {
  const languageOf = ({ dictionary, lang }: Player) =>
    dictionary ? { lang: lang ?? dictionary.lang, dictionary } : table;
  const languages: [TableLanguage, ...TableLanguage[]] = [table];
  for (const language of players.map(languageOf)) {
    if (!languages.some((each) => isSameLanguage(each, language))) languages.push(language);
  }

  const judges = new Map<string, ReturnType<typeof wordJudge>>();
  return players.map((player, place): JudgedList => {
    const own = languageOf(player);
    const min = player.min ?? options.min;
    const kind = `${players.findIndex(({ dictionary }) => dictionary === player.dictionary)} ${own.lang} ${min}`;
    const judge = judges.get(kind) ?? wordJudge(board, own, languages, { ...options, min });
    judges.set(kind, judge);
    return {
      words: markDuplicates(player.words.map(judge)),
      language: languages.findIndex((each) => isSameLanguage(each, own)),
      side: player.team ? `team ${player.team}` : `player ${place}`,
    };
  });
}

function markDuplicates(words: readonly JudgedWord[]): JudgedWord[] {
  const seen = new Set<string>();
  return words.map((judged) => {
    const { word, offensive } = judged.entry;
    if (seen.has(word)) {
      return { entry: { word, status: "duplicate", points: 0, ...(offensive && { offensive }) }, isOwn: false };
    }
    seen.add(word);
    return judged;
  });
}

/** Each language's words that count for two sides or more. One that is too short for a player strikes nothing. */
function sharedWords(lists: readonly JudgedList[]): Set<string> {
  const firstSides = new Map<string, string>();
  const shared = new Set<string>();
  for (const { words, language, side } of lists) {
    for (const { entry } of words.filter(({ isOwn }) => isOwn)) {
      const key = `${language} ${entry.word}`;
      if (!firstSides.has(key)) firstSides.set(key, side);
      else if (firstSides.get(key) !== side) shared.add(key);
    }
  }
  return shared;
}

/** A word counts once for a team, with the most points that any of its players got for it. */
export function teamScores(players: readonly PlayerScore[]): TeamScore[] {
  const teams = [...new Set(players.flatMap(({ team }) => team ?? []))].sort((a, b) => a - b);
  return teams.map((team) => {
    const best = new Map<string, number>();
    for (const { word, status, points } of players.flatMap((player) => (player.team === team ? player.words : []))) {
      if (status !== "duplicate") best.set(word, Math.max(points, best.get(word) ?? points));
    }
    return { team, points: [...best.values()].reduce((sum, points) => sum + points, 0) };
  });
}

/** The places of the highest score. */
function leaders(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  return [...scores.keys()].filter((place) => scores[place] === top);
}

function withinLimit(player: Player): Entered {
  const { name, words } = player;
  const list = typeof words === "string" ? splitWords(words) : words.filter((word) => trimTyped(word) !== "");
  if (list.length <= MAX_WORDS_PER_PLAYER) return { ...player, words: list };
  throw new Refusal("too-large", (texts) => texts.tooManyWords({ name: excerpt(name), limit: MAX_WORDS_PER_PLAYER }));
}
