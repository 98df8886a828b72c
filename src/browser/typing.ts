// What typing does to a board that is being entered.

import { BLOCKED, type Board } from "../engine/board/board.ts";
import { type FoldRule, fold, isSpellable, lettersOf } from "../languages/fold.ts";
import type { Draft } from "../ui/components/tray.tsx";

export interface Typing {
  readonly draft: Draft;
  /** The cell that the next letter fills. It passes the last cell once that is typed. */
  readonly cursor: number;
  /** `u`: a Q has just become Qu. `pair`: the next two letters share a tile. `second`: the first of them is there. */
  readonly awaits?: "u" | "pair" | "second" | undefined;
  /** The last thing typed, if no tile can show it. */
  readonly stray?: string | undefined;
}

export interface Keyboard {
  readonly rule: FoldRule | undefined;
  /** The language's dice show Qu, never Q. */
  readonly qIsQu: boolean;
}

const BLOCKS = /[_#.]/;
const SEPARATES = /[\s,;/|\-\u2010-\u2015]/;

export function boardOf({ rows, columns, tiles }: Draft): Board | undefined {
  return tiles.every((tile) => tile !== null) ? { rows, columns, tiles } : undefined;
}

/** The draft at another size, with its tiles in the same reading order. */
export function resized({ tiles }: Draft, side: number): Draft {
  return { rows: side, columns: side, tiles: Array.from({ length: side * side }, (_, cell) => tiles[cell] ?? null) };
}

export function typeText(start: Typing, text: string, keyboard: Keyboard): Typing {
  return lettersOf(text).reduce((typing, character) => typeCharacter(typing, character, keyboard), start);
}

function typeCharacter(typing: Typing, character: string, { rule, qIsQu }: Keyboard): Typing {
  const { draft, cursor, awaits } = typing;
  if (BLOCKS.test(character)) return place(typing, BLOCKED);
  if (SEPARATES.test(character)) return { draft, cursor, awaits: awaits === "pair" ? awaits : undefined };
  if (!isSpellable(character)) return { ...typing, stray: character };

  const letter = fold(character, rule);
  const isSingle = lettersOf(letter).length === 1;
  if (awaits === "u" && letter === "u") return { draft, cursor };
  if (awaits === "pair" && isSingle) return { ...place(typing, letter), cursor, awaits: "second" };
  if (awaits === "second" && isSingle) return place(typing, (draft.tiles[cursor] ?? "") + letter);
  return letter === "q" && qIsQu ? { ...place(typing, "qu"), awaits: "u" } : place(typing, letter);
}

/** Fills the cursor's cell and moves on. */
export function place({ draft, cursor }: Typing, tile: string): Typing {
  return cursor < draft.tiles.length ? { draft: withTile(draft, cursor, tile), cursor: cursor + 1 } : { draft, cursor };
}

/** Empties the cursor's cell, or the one before if there is nothing in it. */
export function erase({ draft, cursor }: Typing): Typing {
  const cell = typeof draft.tiles[cursor] === "string" ? cursor : Math.max(cursor - 1, 0);
  return { draft: withTile(draft, cell, null), cursor: cell };
}

function withTile(draft: Draft, cell: number, tile: string | null): Draft {
  return { ...draft, tiles: draft.tiles.map((each, index) => (index === cell ? tile : each)) };
}

/** Whether pasted text is meant as a whole board. A bare run of letters must be that long, or it is just letters. */
export function isMeantAsBoard(text: string, shortestRun: number): boolean {
  const letters = text.match(/[\p{L}_#]/gu)?.length ?? 0;
  return isSpellable(text.trim()) ? letters >= shortestRun : letters >= 9 || /\d\s*:/.test(text);
}
