import type { EngineTexts } from "../../../texts/generated/types.ts";
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { type ReviewedWord, review } from "../review.ts";
import { type Sheet, scoreSheet, teamScores } from "../sheet.ts";
import type { Seat, TableRound } from "./table.ts";

const MOST_UNFOUND = 12;

/** It must have each of `languagesOf(round.terms, round.lists)`. */
export type DictionaryFor = (lang: string) => Dictionary;

/** What the dictionaries have to say about a round. */
export interface Judgement {
  /** Its players are in the order of the round's lists. One who has left has no name. */
  readonly sheet: Sheet;
  /** The best words of the table's language that are on nobody's list: everyday ones first, and then the longest. */
  readonly unfound: readonly ReviewedWord[];
}

export function judgeRound(
  { terms, lists, allowed, goal }: TableRound,
  board: Board,
  seats: readonly Pick<Seat, "player" | "name">[],
  dictionaryFor: DictionaryFor,
  texts?: EngineTexts,
): Judgement {
  const players = lists.map(({ player, words, min, lang, team }) => ({
    name: seats.find((seat) => seat.player === player)?.name ?? "",
    words,
    min: min || undefined,
    team,
    ...(lang !== null && lang !== terms.lang && { lang, dictionary: dictionaryFor(lang) }),
  }));
  const dictionary = dictionaryFor(terms.lang);
  const goalWords = goal.flatMap(({ word, spellings }) => spellings ?? word);
  const sheet = scoreSheet(board, dictionary, players, { ...terms, accept: allowed, goal: goalWords, texts });
  const listed = sheet.players.flatMap(({ words }) => words.map(({ word }) => word));
  return { sheet, unfound: review(board, dictionary, terms, listed).missed.slice(0, MOST_UNFOUND) };
}

/** What the action `score` takes. A list whose points were entered as a number brings no words to its team. */
export function scoresOf({ lists }: TableRound, { sheet: { players } }: Judgement) {
  return {
    scores: players.map(({ points }) => points),
    teamScores: teamScores(players.filter((_, place) => lists[place]?.points === null)),
  };
}
