// What follows from the rows and the boards that were made of them.
import { USUAL_RULES } from "../../api/invitation.ts";
import { type PackBoard, packAddress } from "../../api/pack.ts";
import { MAX_CLUE_CHARACTERS, type OwnClues } from "../../engine/game/own-clues.ts";
import { lowerCase } from "../../languages/fold.ts";
import { isUsed, type WordRow } from "../../ui/word-rows/rows.ts";
import type { MakeState } from "./state.ts";

export const usedRows = ({ list }: MakeState): WordRow[] => list?.rows.filter(isUsed) ?? [];

export const isTooLong = (clue: string): boolean => [...clue.trim()].length > MAX_CLUE_CHARACTERS;

/** Whether the words have changed since the boards were made. A new clue needs no new board. */
export function isStale(state: MakeState): boolean {
  const { pack, list, source } = state;
  if (!pack || !list) return false;
  const [was, is] = [pack.rows, usedRows(state)].map((rows) => new Set(rows.map(({ word }) => word)));
  return pack.lang !== source.lang || was?.size !== is?.size || pack.rows.some(({ word }) => !is?.has(word));
}

/** The pack's boards, with the clues that their words have now. */
export function packBoards(state: MakeState): PackBoard[] {
  const { pack, list, clues } = state;
  if (!pack) return [];
  const rows = list && !isStale(state) ? usedRows(state) : pack.rows;
  const textsOf = (goal: readonly string[], textOf: (row: WordRow, spelling: string) => string): OwnClues =>
    Object.fromEntries(
      goal.map((spelling) => {
        const texts = rows
          .filter(({ word }) => word === lowerCase(spelling))
          .map((row) => textOf(row, spelling).trim());
        const joined = [...new Set(texts.filter(Boolean))].join("; ");
        return [spelling, [joined, ...texts].find((text) => text !== "" && !isTooLong(text)) ?? ""];
      }),
    );
  return pack.boards.map(({ board, goal }) => ({
    board,
    goal,
    lang: pack.lang,
    options: USUAL_RULES,
    clues,
    ownClues: textsOf(goal, ({ clue }) => clue),
    written: textsOf(goal, ({ word, written }) => (lowerCase(written) === word ? "" : written)),
  }));
}

/** The address that opens these very boards again. The first one's goal also has the words that found no room. */
export function addressOf(state: MakeState): string {
  const { pack, size } = state;
  if (!pack) return "/make";
  const boards = pack.boards.map((each, at) => (at === 0 ? { ...each, goal: [...each.goal, ...pack.missing] } : each));
  return packAddress("make", packBoards({ ...state, pack: { ...pack, boards } }), { size: size?.toString() });
}
