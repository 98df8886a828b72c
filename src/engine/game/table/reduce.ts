// Everything that can happen at a table. /score runs this on one phone, and a live table runs it for many.
import type { Board } from "../../board/board.ts";
import { MAX_PLAYERS } from "../limits.ts";
import { type Correction, correct, type Delivery, deliver } from "./lists.ts";
import { TableRefusal } from "./refusal.ts";
import { champions } from "./standings.ts";
import {
  emptyList,
  isAwaited,
  type List,
  listOf,
  phaseOf,
  type Seat,
  type Settings,
  type Table,
  type TableRound,
  termsOf,
} from "./table.ts";

export type SeatChanges = Partial<Omit<Seat, "player">>;

export type TableAction =
  | { type: "set"; settings: Partial<Settings> }
  | { type: "join"; name: string; paper?: boolean | undefined }
  /** It holds from the round that is being played, or from the next. */
  | { type: "seat"; player: number; changes: SeatChanges }
  | { type: "leave"; player: number }
  | { type: "start"; round: number; board: Board | null }
  | ({ type: "deliver"; round: number; player: number } & Delivery)
  /** Stops the sand and shows the results. With `wait`, they first wait for the lists on paper. */
  | { type: "end"; round: number; wait?: boolean | undefined }
  | ({ type: "correct"; round: number; player: number } & Correction)
  | { type: "amend"; round: number; changes: Partial<Pick<TableRound, "board" | "terms">> }
  | { type: "allow"; round: number; word: string; isAllowed: boolean }
  | { type: "score"; round: number; scores: readonly number[] }
  | { type: "newGame"; game: number }
  /** Only lets time pass. */
  | { type: "tick" };

/**
 * The table after an action at the time `now`, or a `TableRefusal`. Every action but `join` is safe to repeat: those
 * that move the game on name the round or game that they mean.
 */
export function reduceTable(table: Table, action: TableAction, now: number): Table {
  return revealWhenDue(act(revealWhenDue(table, now), action, now), now);
}

function act(table: Table, action: TableAction, now: number): Table {
  switch (action.type) {
    case "set":
      return { ...table, settings: { ...table.settings, ...action.settings } };
    case "join":
      return join(table, action.name, action.paper ?? false);
    case "seat":
      return reseat(table, { ...seatOf(table, action.player), ...action.changes });
    case "leave":
      return leave(table, action.player);
    case "start":
      return start(table, action.round, action.board, now);
    case "deliver":
      return changeList(table, action, (list, round) => deliver(list, round, action, now));
    case "end":
      return changeRound(table, action.round, (round) =>
        round.isRevealed ? round : { ...round, endsAt: Math.min(round.endsAt ?? now, now), isRevealed: !action.wait },
      );
    case "correct":
      return changeList(table, action, (list) => correct(list, action));
    case "amend":
      return changeRound(table, action.round, (round) => ({ ...round, ...action.changes, scores: null }));
    case "allow":
      return changeRound(table, action.round, (round) => {
        const others = round.allowed.filter((word) => word !== action.word);
        return { ...round, allowed: action.isAllowed ? [...others, action.word] : others, scores: null };
      });
    case "score":
      return changeRound(table, action.round, (round) => ({ ...round, scores: action.scores }));
    case "newGame":
      return action.game > table.game ? { ...table, game: table.game + 1, rounds: [] } : table;
    case "tick":
      return table;
  }
}

function revealWhenDue(table: Table, now: number): Table {
  return changePlaying(table, (round) => {
    const isDue = round.endsAt !== null && now >= round.endsAt && !round.lists.some(isAwaited);
    return isDue ? { ...round, isRevealed: true } : round;
  });
}

function join(table: Table, name: string, paper: boolean): Table {
  if (table.seats.length >= MAX_PLAYERS) throw new TableRefusal("full");
  const seat = { player: table.joined, name, paper, min: 0, bonus: 0 };
  const joined = { ...table, seats: [...table.seats, seat], joined: table.joined + 1 };
  return changePlaying(joined, (round) => ({ ...round, lists: [...round.lists, emptyList(seat)] }));
}

function reseat(table: Table, seat: Seat): Table {
  const { name: _, ...inList } = seat;
  const seats = table.seats.map((each) => (each.player === seat.player ? seat : each));
  return changePlaying({ ...table, seats }, (round) => ({
    ...round,
    lists: round.lists.map((list) => (list.player === seat.player ? { ...list, ...inList } : list)),
  }));
}

/** The player's lists stay in finished rounds, where they struck words. Otherwise the others' totals would change. */
function leave(table: Table, player: number): Table {
  const stays = (each: Seat | List) => each.player !== player;
  const left = { ...table, seats: table.seats.filter(stays) };
  return changePlaying(left, (round) => ({ ...round, lists: round.lists.filter(stays) }));
}

function start(table: Table, number: number, board: Board | null, now: number): Table {
  const { rounds, seats, settings } = table;
  if (number <= rounds.length) return table;
  if (number > rounds.length + 1) throw new TableRefusal("noSuchRound");
  if (phaseOf(table) === "playing") throw new TableRefusal("stillPlaying");
  if (champions(table).length > 0) throw new TableRefusal("gameOver");
  const round = {
    board,
    terms: termsOf(settings),
    endsAt: settings.time > 0 ? now + settings.time * 1000 : null,
    isRevealed: false,
    lists: seats.map(emptyList),
    allowed: [],
    scores: null,
  };
  return { ...table, rounds: [...rounds, round] };
}

function seatOf({ seats }: Table, player: number): Seat {
  const seat = seats.find((each) => each.player === player);
  if (!seat) throw new TableRefusal("noSuchPlayer");
  return seat;
}

function changeRound(table: Table, number: number, change: (round: TableRound) => TableRound): Table {
  const round = table.rounds[number - 1];
  if (!round) throw new TableRefusal("noSuchRound");
  const changed = change(round);
  return changed === round
    ? table
    : { ...table, rounds: table.rounds.map((each) => (each === round ? changed : each)) };
}

function changePlaying(table: Table, change: (round: TableRound) => TableRound): Table {
  return phaseOf(table) === "playing" ? changeRound(table, table.rounds.length, change) : table;
}

/** A player who sat the round out gets a list in it. */
function changeList(
  table: Table,
  { round: number, player }: { round: number; player: number },
  change: (list: List, round: TableRound) => List,
): Table {
  return changeRound(table, number, (round) => {
    const known = listOf(round, player);
    const list = known ?? emptyList(seatOf(table, player));
    const changed = change(list, round);
    if (changed === list) return round;
    if (!known && round.lists.length >= MAX_PLAYERS) throw new TableRefusal("full");
    const lists = known ? round.lists.map((each) => (each === known ? changed : each)) : [...round.lists, changed];
    return { ...round, lists, scores: null };
  });
}
