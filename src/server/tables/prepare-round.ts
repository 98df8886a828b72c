// What a round needs before it starts: its board, its goal and, for a table that plays together, its target.
import type * as v from "valibot";
import type { DataStore } from "../../api/data-store.ts";
import { readBoard } from "../../api/options.ts";
import type { startBody } from "../../api/tables/requests.ts";
import type { Board } from "../../engine/board/board.ts";
import { readGoal } from "../../engine/game/goal.ts";
import { makeBoard } from "../../engine/game/make/make-board.ts";
import { readClue } from "../../engine/game/read-clues.ts";
import { rollForTable, sharedTargetOf } from "../../engine/game/table/boards.ts";
import type { Opening } from "../../engine/game/table/rounds.ts";
import { type GoalEntry, languagesOf, type Table, type TableRound } from "../../engine/game/table/table.ts";
import type { Dictionary } from "../../engine/lexicon/dictionary.ts";
import { findPath } from "../../engine/search/path.ts";
import { tally } from "../../engine/search/solve.ts";
import { excerpt, trimTyped } from "../../engine/typed-text.ts";
import { Refusal } from "../../refusal.ts";

type StartBody = v.InferOutput<typeof startBody>;

export async function prepareRound(body: StartBody, table: Table, store: DataStore): Promise<Omit<Opening, "round">> {
  const { board: typed, qu, size, strike } = body;
  const { settings, seats } = table;
  const dictionary = await store.dictionary(settings.lang);
  const goal = body.goal?.length ? goalOf(body.goal, dictionary) : [];

  async function chooseBoard(): Promise<Board> {
    if (typed !== undefined) return playableBoard(typed, qu, { terms: settings, goal }, store);
    if (goal.length > 0)
      return holdingGoal(
        makeBoard(
          goal.map(({ word }) => word),
          { dictionary, size },
        ).board,
        goal,
      );
    const guests = languagesOf(settings, seats).slice(1);
    return rollForTable(dictionary, await Promise.all(guests.map((lang) => store.dictionary(lang))), { size });
  }

  const board = await chooseBoard();
  if (settings.teams !== 1) return { board, goal, strike };
  return {
    board,
    goal,
    strike,
    sharedTarget: goal.length || sharedTargetOf(board, dictionary, settings, seats.length),
  };
}

/** A board that is too hard to search, or lacks a word of the goal, is refused now and not after the round. */
export async function playableBoard(
  typed: string,
  qu: boolean | undefined,
  { terms, goal }: Pick<TableRound, "terms" | "goal">,
  store: DataStore,
): Promise<Board> {
  const board = readBoard(typed, { lang: terms.lang, qu });
  tally(board, await store.dictionary(terms.lang), terms);
  return holdingGoal(board, goal);
}

function holdingGoal({ rows, columns, tiles }: Board, goal: readonly GoalEntry[]): Board {
  const board = { rows, columns, tiles };
  const absent = goal.find(({ word }) => !findPath(board, word));
  if (!absent) return board;
  const word = excerpt(absent.spellings?.[0] ?? absent.word);
  throw new Refusal("bad-parameter", (texts) => texts.goalNotOnBoard({ word }));
}

/** Entries that the tiles spell alike become one, with the first one's clue. */
function goalOf(entries: NonNullable<StartBody["goal"]>, dictionary: Dictionary): GoalEntry[] {
  const fold = (text: string) => dictionary.fold(trimTyped(text));
  return readGoal(
    entries.map(({ word }) => word),
    fold,
  ).map((named) => {
    const { word = "", written, clue = "" } = entries.find(({ word }) => fold(word) === named.word) ?? {};
    return { ...named, ...(written && { written }), ...(clue.trim() !== "" && { clue: readClue(word, clue) }) };
  });
}
