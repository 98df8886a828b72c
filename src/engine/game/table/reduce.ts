// Everything that can happen at a table. /score runs this on one phone, and a live table runs it for many.
import { type Correction, correct, type Delivery, deliver } from "./lists.ts";
import {
  changeRound,
  finishGame,
  newGame,
  type Opening,
  revealWhenDue,
  startRound,
  stopSand,
  withList,
} from "./rounds.ts";
import { type Arrival, changeSeat, changeSettings, join, leave, type SeatChanges, seatOf } from "./seats.ts";
import { silentPlayers } from "./standings.ts";
import { emptyList, listOf, type Settings, type Table, type TableRound } from "./table.ts";

export type { SeatChanges };

export type TableAction =
  | { type: "set"; settings: Partial<Settings> }
  | ({ type: "join" } & Arrival)
  | { type: "seat"; player: number; changes: SeatChanges }
  | { type: "leave"; player: number }
  | ({ type: "start" } & Opening)
  | ({ type: "deliver"; round: number; player: number } & Delivery)
  /** Stops the sand. The results wait for the phones, and with `wait` for the lists on paper too. */
  | { type: "end"; round: number; wait?: boolean | undefined }
  /** Shows the results at once, where no phone can have words on their way. */
  | { type: "reveal"; round: number }
  /** A player who sat the round out gets a list in it. */
  | ({ type: "correct"; round: number; player: number } & Correction)
  /** Allows or drops the late words of every revealed round, also those of players who have left. */
  | { type: "settle-late"; late: "allow" | "drop" }
  /** Waits no longer for the phones that are silent. Words that they still send are late, as before. */
  | { type: "stop-waiting" }
  | { type: "amend"; round: number; changes: Partial<Pick<TableRound, "board" | "terms">> }
  | { type: "allow"; round: number; word: string; isAllowed: boolean }
  | { type: "score"; round: number; scores: readonly number[]; teamScores?: TableRound["teamScores"] }
  | { type: "finish" }
  | { type: "new-game"; game: number }
  /** Only lets time pass. */
  | { type: "tick" };

/**
 * The table after an action at the time `now`, or a `TableRefusal`. Within a game, every action but `join` is safe to
 * repeat: those that move the game on name the round or game that they mean.
 */
export function reduceTable(table: Table, action: TableAction, now: number): Table {
  return revealWhenDue(act(revealWhenDue(table, now), action, now), now);
}

function act(table: Table, action: TableAction, now: number): Table {
  switch (action.type) {
    case "set":
      return changeSettings(table, action.settings);
    case "join":
      return join(table, action, now);
    case "seat":
      return changeSeat(table, action.player, action.changes);
    case "leave":
      return leave(table, action.player);
    case "start":
      return startRound(table, action, now);
    case "deliver":
      return changeRound(table, action.round, (round) => {
        // Someone who sat the round out brings no language to it, since that would change the others' points.
        const list = listOf(round, action.player) ?? {
          ...emptyList(seatOf(table, action.player)),
          lang: null,
          confirms: false,
          bonus: 0,
        };
        const delivered = deliver(list, round, action, now);
        return delivered === list ? round : withList(round, delivered);
      });
    case "end":
      return changeRound(table, action.round, (round) => stopSand(round, action.wait ?? false, now));
    case "reveal":
      return changeRound(table, action.round, (round) =>
        round.isRevealed ? round : { ...stopSand(round, false, now), isRevealed: true },
      );
    case "correct":
      return changeRound(table, action.round, (round) => {
        // No phone holds words for a list that the host begins.
        const list = listOf(round, action.player) ?? { ...emptyList(seatOf(table, action.player)), confirms: false };
        return withList(round, correct(list, action));
      });
    case "settle-late":
      return { ...table, rounds: table.rounds.map((round) => settleLate(round, action.late)) };
    case "stop-waiting":
      return silentPlayers(table).reduce(
        (settled, player) => act(settled, { type: "deliver", round: table.rounds.length, player, done: true }, now),
        table,
      );
    case "amend":
      return changeRound(table, action.round, (round) => ({ ...round, ...action.changes, scores: null }));
    case "allow":
      return changeRound(table, action.round, (round) => {
        const others = round.allowed.filter((word) => word !== action.word);
        return { ...round, allowed: action.isAllowed ? [...others, action.word] : others, scores: null };
      });
    case "score": {
      const { scores, teamScores = [] } = action;
      return changeRound(table, action.round, (round) => ({ ...round, scores, teamScores }));
    }
    case "finish":
      return finishGame(table, now);
    case "new-game":
      return action.game > table.game ? newGame(table) : table;
    case "tick":
      return table;
  }
}

function settleLate(round: TableRound, late: "allow" | "drop"): TableRound {
  const waiting = round.lists.filter((list) => round.isRevealed && list.late.length > 0);
  return waiting.reduce((settled, list) => withList(settled, correct(list, { late })), round);
}
