// The changes to a table's rounds. Each gives the same table back when it changes nothing.
import type { Board } from "../../board/board.ts";
import { MAX_PLAYERS } from "../limits.ts";
import { TableRefusal } from "./refusal.ts";
import { isOver, lateRounds } from "./standings.ts";
import {
  emptyList,
  type GoalEntry,
  type List,
  listOf,
  revealsAt,
  type Table,
  type TableRound,
  tablePhase,
  termsOf,
} from "./table.ts";

export interface Opening {
  readonly round: number;
  readonly board: Board | null;
  readonly goal?: readonly GoalEntry[] | undefined;
  /** By default as the settings say, but a round with a goal strikes nothing. */
  readonly strike?: boolean | undefined;
  /** How many words a table that plays together is to find. */
  readonly sharedTarget?: number | undefined;
}

export function startRound(table: Table, opening: Opening, now: number): Table {
  const { rounds, seats, settings } = table;
  const { round: number, board, goal = [], strike = settings.strike && goal.length === 0 } = opening;
  if (number <= rounds.length) return table;
  if (number > rounds.length + 1) throw new TableRefusal("noSuchRound");
  if (tablePhase(table) === "playing") throw new TableRefusal("stillPlaying");
  if (isOver(table)) throw new TableRefusal("gameOver");
  const round: TableRound = {
    board,
    terms: { ...termsOf(settings), strike },
    goal,
    sharedTarget: opening.sharedTarget ?? null,
    endsAt: settings.time > 0 ? now + settings.time * 1000 : null,
    waitsForPaper: true,
    isRevealed: false,
    lists: seats.map(emptyList),
    allowed: [],
    scores: null,
    teamScores: [],
  };
  return { ...table, rounds: [...rounds, round] };
}

export function stopSand(round: TableRound, waitsForPaper: boolean, now: number): TableRound {
  if (round.isRevealed) return round;
  return { ...round, endsAt: Math.min(round.endsAt ?? now, now), waitsForPaper: round.waitsForPaper && waitsForPaper };
}

export function revealWhenDue(table: Table, now: number): Table {
  return changePlaying(table, (round) =>
    now >= (revealsAt(round) ?? Infinity) ? { ...round, isRevealed: true } : round,
  );
}

/** An open round ends too, or is dropped if nothing was entered in it. With no round left, a new game begins. */
export function finishGame(table: Table, now: number): Table {
  const isEmpty = ({ words, late, points }: List) => words.length + late.length === 0 && points === null;
  const rounds = table.rounds.filter(({ isRevealed, lists }) => isRevealed || !lists.every(isEmpty));
  if (rounds.length === 0) return table.rounds.length === 0 ? table : newGame(table);
  return changePlaying({ ...table, rounds, isFinished: true }, (round) => stopSand(round, false, now));
}

export function newGame(table: Table): Table {
  if (lateRounds(table).length > 0) throw new TableRefusal("lateWordsWait");
  return { ...table, game: table.game + 1, isFinished: false, rounds: [] };
}

export function roundOf({ rounds }: Table, number: number): TableRound {
  const round = rounds[number - 1];
  if (!round) throw new TableRefusal("noSuchRound");
  return round;
}

export function changeRound(table: Table, number: number, change: (round: TableRound) => TableRound): Table {
  const round = roundOf(table, number);
  const changed = change(round);
  return changed === round
    ? table
    : { ...table, rounds: table.rounds.map((each) => (each === round ? changed : each)) };
}

export function changePlaying(table: Table, change: (round: TableRound) => TableRound): Table {
  return tablePhase(table) === "playing" ? changeRound(table, table.rounds.length, change) : table;
}

/** Puts a player's list in the round, in place of the one that they had. */
export function withList(round: TableRound, list: List): TableRound {
  const known = listOf(round, list.player);
  if (list === known) return round;
  if (!known && round.lists.length >= MAX_PLAYERS) throw new TableRefusal("full");
  const lists = known ? round.lists.map((each) => (each === known ? list : each)) : [...round.lists, list];
  return { ...round, lists, scores: null };
}
