// A game on one phone: the table, and what was typed for each of its rounds.
import { reduceTable, type SeatChanges, type TableAction } from "../../engine/game/table/reduce.ts";
import { newTable, type Table, type TableRound, type Terms } from "../../engine/game/table/table.ts";
import { DEFAULT_SECONDS, newTimer, resetTimer, type Timer } from "../../engine/game/timer.ts";
import { emptyTyping, type Typing, typingOf } from "../../ui/board-entry/typing.ts";

/** A round as it was typed. */
export interface Pad {
  readonly typing: Typing;
  /** By player. */
  readonly typed: Readonly<Record<number, string>>;
}

export interface ScoreSheet {
  /** It always has a round. The one that is being written down is started, and not yet revealed. */
  readonly table: Table;
  /** One for each round. */
  readonly pads: readonly Pad[];
  readonly timer: Timer;
  /** The round on the screen, from 1. */
  readonly shown: number;
  /** That round has been scored, and its pad is open again. */
  readonly isCorrecting: boolean;
}

/** The sheet has a timer of its own, which can pause, so its table knows no time. */
export function act(sheet: ScoreSheet, ...actions: TableAction[]): ScoreSheet {
  return { ...sheet, table: actions.reduce((table, action) => reduceTable(table, action, 0), sheet.table) };
}

export function newSheet(terms: Omit<Terms, "strike">): ScoreSheet {
  const table = newTable({ ...terms, time: 0 });
  const sheet = { table, pads: [], timer: newTimer(DEFAULT_SECONDS), shown: 0, isCorrecting: false };
  return nextRound(act(sheet, { type: "join", name: "" }, { type: "join", name: "" }));
}

export const shownRound = ({ table, shown }: ScoreSheet) => table.rounds[shown - 1] as TableRound;
export const shownPad = ({ pads, shown }: ScoreSheet) => pads[shown - 1] as Pad;
export const isLatestShown = ({ pads, shown }: ScoreSheet): boolean => shown === pads.length;
export const isWriting = (sheet: ScoreSheet): boolean => sheet.isCorrecting || !shownRound(sheet).isRevealed;

const hasList = ({ seats }: Table, { typed }: Pad) => seats.some(({ player }) => typed[player]?.trim());

/** Whether lists have been typed for a round that is not scored yet. */
export function hasOpenLists({ table, pads }: ScoreSheet): boolean {
  return pads.some((pad, index) => !table.rounds[index]?.isRevealed && hasList(table, pad));
}

/** Whether clearing the sheet would lose anything but the names. */
export function isUnderWay({ table, pads }: ScoreSheet): boolean {
  const isUsed = (pad: Pad) => pad.typing.draft.tiles.some((tile) => tile !== null) || hasList(table, pad);
  return table.rounds.some(({ isRevealed }) => isRevealed) || pads.some(isUsed);
}

export function withPad(sheet: ScoreSheet, changes: Partial<Pad>): ScoreSheet {
  return { ...sheet, pads: sheet.pads.map((pad, index) => (index + 1 === sheet.shown ? { ...pad, ...changes } : pad)) };
}

/** Changes the shown round. The terms of the latest go on to the next. */
export function withTerms(sheet: ScoreSheet, changes: Partial<Terms>): ScoreSheet {
  const terms = { ...shownRound(sheet).terms, ...changes };
  const amended = act(sheet, { type: "amend", round: sheet.shown, changes: { terms } });
  return isLatestShown(sheet) ? act(amended, { type: "set", settings: changes }) : amended;
}

export type PartChanges = Pick<SeatChanges, "lang" | "team" | "min" | "bonus">;

/** Changes a player's part in the shown round. As with the terms, that of the latest goes on to the next. */
export function withPart(sheet: ScoreSheet, player: number, changes: PartChanges): ScoreSheet {
  const corrected = act(sheet, { type: "correct", round: sheet.shown, player, ...changes });
  return isLatestShown(sheet) ? act(corrected, { type: "seat", player, changes }) : corrected;
}

/** Deals the players to that many teams, in the rounds already played too, so that every point has its team. */
export function withTeams(sheet: ScoreSheet, teams: number): ScoreSheet {
  const dealt = act(sheet, { type: "set", settings: { teams } });
  const { seats, rounds } = dealt.table;
  const corrections = rounds.flatMap(({ lists }, index) =>
    lists.map(({ player }): TableAction => {
      const team = seats.find((seat) => seat.player === player)?.team ?? 0;
      return { type: "correct", round: index + 1, player, team };
    }),
  );
  return act(dealt, ...corrections);
}

/** An empty board of the last one's shape, empty lists and a full timer. */
export function nextRound(sheet: ScoreSheet): ScoreSheet {
  const shown = sheet.table.rounds.length + 1;
  const draft = sheet.pads.at(-1)?.typing.draft;
  const typing = draft ? typingOf({ ...draft, tiles: draft.tiles.map(() => null) }) : emptyTyping();
  const pads = [...sheet.pads.slice(0, shown - 1), { typing, typed: {} }];
  const started = act(sheet, { type: "start", round: shown, board: null });
  return { ...started, pads, shown, isCorrecting: false, timer: resetTimer(sheet.timer) };
}

/** Ends a game that has a scored round. One that is still open is dropped. */
export function endGame(sheet: ScoreSheet): ScoreSheet {
  const ended = act(sheet, { type: "finish" });
  const shown = ended.table.rounds.length;
  return { ...ended, pads: sheet.pads.slice(0, shown), shown, isCorrecting: false, timer: resetTimer(sheet.timer) };
}

/** The same players and settings, from nothing. */
export function newGame(sheet: ScoreSheet): ScoreSheet {
  return nextRound(act(sheet, { type: "new-game", game: sheet.table.game + 1 }));
}
