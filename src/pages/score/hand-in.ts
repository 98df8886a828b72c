// Reads what was typed for a round, and enters it in the table.
import type { Board } from "../../engine/board/board.ts";
import type { TableAction } from "../../engine/game/table/reduce.ts";
import { listOf } from "../../engine/game/table/table.ts";
import type { FoldRule } from "../../languages/fold.ts";
import { boardOf } from "../../ui/board-entry/typing.ts";
import { readListText } from "../../ui/game/list-text.ts";
import { act, type ScoreSheet, shownPad, shownRound } from "./sheet.ts";
import type { ScoreState } from "./state.ts";

/** How a language's tiles are spelled. */
export type RuleOf = (lang: string) => FoldRule | undefined;

/** The state with the shown round handed in, or with the fault that prevents it. Points alone need no board. */
export function tryHandIn(state: ScoreState, ruleOf: RuleOf): ScoreState {
  const { sheet } = state.kept;
  const { typing, typed } = shownPad(sheet);
  const lists = sheet.table.seats.map(({ player }) => ({ player, ...readListText(typed[player] ?? "") }));
  for (const { player, fault } of lists) if (fault) return { ...state, fault: { kind: fault, player } };

  const board = boardOf(typing.draft, ruleOf(shownRound(sheet).terms.lang)) ?? null;
  // A scored round may be left with no points at all, once the only player who had any is gone.
  const hasPoints = sheet.isCorrecting || lists.some(({ points }) => points !== undefined);
  const isPointsAlone = hasPoints && lists.every(({ words }) => words.length === 0);
  if (!board && !isPointsAlone) return { ...state, fault: { kind: "noBoard" } };
  return { kept: { sheet: handIn(sheet, board), undo: null } };
}

/** Enters the shown pad in the table and reveals its round. */
export function handIn(sheet: ScoreSheet, board: Board | null): ScoreSheet {
  const { shown: round, table } = sheet;
  const { typed } = shownPad(sheet);
  const corrections = table.seats.flatMap(({ player }): TableAction[] => {
    const text = typed[player] ?? "";
    // Someone who joined later sat this round out, unless they are given something in it.
    if (text.trim() === "" && !listOf(shownRound(sheet), player)) return [];
    const { words, points } = readListText(text, board);
    return [{ type: "correct", round, player, words, points }];
  });
  const entered = act(sheet, { type: "amend", round, changes: { board } }, ...corrections, { type: "reveal", round });
  return { ...entered, isCorrecting: false };
}
