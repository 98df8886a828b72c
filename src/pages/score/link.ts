// A board and its rules from a link.
import type { Board } from "../../engine/board/board.ts";
import { isOver } from "../../engine/game/table/standings.ts";
import type { Terms } from "../../engine/game/table/table.ts";
import { typingOf } from "../../ui/board-entry/typing.ts";
import { newGame, nextRound, type ScoreSheet, shownRound, withPad, withTerms } from "./sheet.ts";

export interface Link {
  readonly board: Board;
  readonly terms: Omit<Terms, "strike">;
}

function hasBoard({ pads }: ScoreSheet, { columns, tiles }: Board): boolean {
  const draft = pads.at(-1)?.typing.draft;
  return draft?.columns === columns && draft.tiles.join() === tiles.join();
}

export function isOnSheet({ board, terms }: Link, sheet: ScoreSheet): boolean {
  const { settings } = sheet.table;
  return (
    hasBoard(sheet, board) &&
    (["lang", "rules", "min", "distinct"] as const).every((name) => terms[name] === settings[name])
  );
}

/** The link's board goes in the round that is being written down, or in a new one if that has been scored. */
export function withLink(sheet: ScoreSheet, { board, terms }: Link): ScoreSheet {
  const latest = { ...sheet, shown: sheet.pads.length, isCorrecting: false };
  const needsRound = shownRound(latest).isRevealed && !hasBoard(sheet, board);
  const open = needsRound ? (isOver(sheet.table) ? newGame : nextRound)(latest) : latest;
  return withTerms(withPad(open, { typing: typingOf(board) }), { min: undefined, ...terms });
}
