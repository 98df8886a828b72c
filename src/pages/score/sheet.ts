// A game on one phone: the table, and what was typed for each of its rounds.
import type { Board } from "../../engine/board/board.ts";
import { reduceTable, type TableAction } from "../../engine/game/table/reduce.ts";
import { champions } from "../../engine/game/table/standings.ts";
import { listOf, newTable, type Table, type TableRound, type Terms } from "../../engine/game/table/table.ts";
import { DEFAULT_SECONDS, newTimer, resetTimer, type Timer } from "../../engine/game/timer.ts";
import { emptyTyping, type Typing, typingOf } from "../../ui/board-entry/typing.ts";
import { readListText } from "../../ui/game/list-text.ts";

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
  const table = newTable({ ...terms, strike: true, time: 0, rounds: 0, target: 0, locked: false });
  const sheet = { table, pads: [], timer: newTimer(DEFAULT_SECONDS), shown: 0, isCorrecting: false };
  return nextRound(act(sheet, { type: "join", name: "" }, { type: "join", name: "" }));
}

export const shownRound = ({ table, shown }: ScoreSheet) => table.rounds[shown - 1] as TableRound;
export const shownPad = ({ pads, shown }: ScoreSheet) => pads[shown - 1] as Pad;
export const isLatestShown = ({ pads, shown }: ScoreSheet): boolean => shown === pads.length;
export const isWriting = (sheet: ScoreSheet): boolean => sheet.isCorrecting || !shownRound(sheet).isRevealed;
export const isOver = ({ table }: ScoreSheet): boolean => champions(table).length > 0;

/** Whether clearing the sheet would lose anything but the names. */
export function isUnderWay({ table, pads }: ScoreSheet): boolean {
  const isUsed = ({ typing, typed }: Pad) =>
    typing.draft.tiles.some((tile) => tile !== null) || table.seats.some(({ player }) => typed[player]?.trim());
  return table.rounds.some(({ isRevealed }) => isRevealed) || pads.some(isUsed);
}

export function withPad(sheet: ScoreSheet, changes: Partial<Pad>): ScoreSheet {
  return { ...sheet, pads: sheet.pads.map((pad, index) => (index + 1 === sheet.shown ? { ...pad, ...changes } : pad)) };
}

/** The terms of the latest round go on to the next. */
export function withTerms(sheet: ScoreSheet, changes: Partial<Terms>): ScoreSheet {
  const terms = { ...shownRound(sheet).terms, ...changes };
  const amended = act(sheet, { type: "amend", round: sheet.shown, changes: { terms } });
  return isLatestShown(sheet) ? act(amended, { type: "set", settings: changes }) : amended;
}

/** Enters the shown pad in the table and reveals its round. */
export function handIn(sheet: ScoreSheet, board: Board | null): ScoreSheet {
  const { shown: round, table } = sheet;
  const { typed } = shownPad(sheet);
  const corrections = table.seats.flatMap(({ player, min, bonus }): TableAction[] => {
    const text = typed[player] ?? "";
    // Someone who joined later sat this round out, unless they are given something in it.
    if (text.trim() === "" && !listOf(shownRound(sheet), player)) return [];
    const { words, points } = readListText(text);
    return [{ type: "correct", round, player, words, points, ...(isLatestShown(sheet) && { min, bonus }) }];
  });
  const entered = act(sheet, { type: "amend", round, changes: { board } }, ...corrections, { type: "reveal", round });
  return { ...entered, isCorrecting: false };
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

/** The same players and rules, from nothing. */
export function newGame(sheet: ScoreSheet): ScoreSheet {
  return nextRound(act(sheet, { type: "new-game", game: sheet.table.game + 1 }));
}
