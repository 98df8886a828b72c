import type { EngineTexts } from "../../../texts/generated/types.ts";
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { type ReviewedWord, review } from "../review.ts";
import { type Sheet, scoreSheet } from "../sheet.ts";
import type { Seat, TableRound } from "./table.ts";

const MOST_UNFOUND = 12;

/** What the dictionary has to say about a round. */
export interface Judgement {
  /** Its players are in the order of the round's lists. One who has left has no name. */
  readonly sheet: Sheet;
  /** The best words that are on nobody's list: everyday ones first, and then the longest. */
  readonly unfound: readonly ReviewedWord[];
}

export function judgeRound(
  { terms, lists, allowed }: TableRound,
  board: Board,
  seats: readonly Pick<Seat, "player" | "name">[],
  dictionary: Dictionary,
  texts?: EngineTexts,
): Judgement {
  const players = lists.map(({ player, words, min }) => {
    return { name: seats.find((seat) => seat.player === player)?.name ?? "", words, min: min || undefined };
  });
  const sheet = scoreSheet(board, dictionary, players, { ...terms, accept: allowed, texts });
  const listed = sheet.players.flatMap(({ words }) => words.map(({ word }) => word));
  return { sheet, unfound: review(board, dictionary, terms, listed).missed.slice(0, MOST_UNFOUND) };
}

export function scoresOf({ sheet }: Judgement): number[] {
  return sheet.players.map(({ points }) => points);
}
