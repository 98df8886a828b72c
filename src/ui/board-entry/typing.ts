// What typing does to a board that is being entered.
import { BLOCKED, type Board, WILD } from "../../engine/board/board.ts";
import { type FoldRule, fold, isSpellable, lettersOf, lowerCase } from "../../languages/fold.ts";
import type { Draft } from "../tray/grid.ts";
import { inScriptOf } from "./lookalikes.ts";

export const SIDES = [3, 4, 5, 6];

/** A board that is being entered. It is plain data, for a page to keep in its state. */
export interface Typing {
  /** Its tiles keep their accents, so that choosing the language afterwards loses none. */
  readonly draft: Draft;
  /** The cell that the next letter fills. It passes the last cell once that is typed. */
  readonly cursor: number;
  /** `u`: a Q has just become Qu. `pair`: the next two letters share a tile. `second`: the first of them is there. */
  readonly awaits?: "u" | "pair" | "second" | undefined;
  /** Tiles that a smaller size had no room for. A larger one takes them back. */
  readonly spare?: Draft["tiles"] | undefined;
  /** The last thing typed, if no tile can show it. */
  readonly stray?: string | undefined;
  /** Done was pressed on a board with empty tiles. */
  readonly isEarly?: boolean | undefined;
  /** A text that makes no board, to be mended. */
  readonly refused?: { readonly text: string; readonly cause: string } | undefined;
}

export interface Keyboard {
  readonly rule: FoldRule | undefined;
  /** The language's dice show Qu, never Q. */
  readonly qIsQu: boolean;
}

const BLOCKS = /[_#.]/;
const WILDS = /[*?]/;
const SEPARATES = /[\s,;/|\-\u2010-\u2015]/;

export function emptyTyping(side = 4): Typing {
  return typingOf({ rows: side, columns: side, tiles: Array(side * side).fill(null) });
}

export function typingOf({ rows, columns, tiles }: Draft, cursor = Math.max(tiles.indexOf(null), 0)): Typing {
  return { draft: { rows, columns, tiles }, cursor };
}

/** The draft as a language's tiles show it. */
export function folded(draft: Draft, rule: FoldRule | undefined): Draft {
  return { ...draft, tiles: draft.tiles.map((tile) => tile && inScriptOf(rule, fold(tile, rule))) };
}

export function boardOf(draft: Draft, rule?: FoldRule): Board | undefined {
  const { rows, columns, tiles } = folded(draft, rule);
  return tiles.every((tile) => tile !== null) ? { rows, columns, tiles } : undefined;
}

/** The same tiles in reading order, at another size. */
export function resized({ draft, spare = [] }: Typing, side: number): Typing {
  const all = [...draft.tiles, ...spare];
  const tiles = Array.from({ length: side * side }, (_, cell) => all[cell] ?? null);
  return { ...typingOf({ rows: side, columns: side, tiles }), spare: all.slice(tiles.length) };
}

/** With the cursor on a cell, and nothing left to say or await. */
export function movedTo({ draft, spare }: Typing, cursor: number): Typing {
  return { draft, spare, cursor };
}

export function typeText(start: Typing, text: string, keyboard: Keyboard): Typing {
  return lettersOf(text).reduce((typing, character) => typeCharacter(typing, character, keyboard), start);
}

function typeCharacter(typing: Typing, character: string, { rule, qIsQu }: Keyboard): Typing {
  const { draft, cursor, awaits } = typing;
  if (BLOCKS.test(character)) return place(typing, BLOCKED);
  if (WILDS.test(character)) return place(typing, WILD);
  if (SEPARATES.test(character)) return awaits === "pair" ? typing : movedTo(typing, cursor);
  if (!isSpellable(character)) return { ...typing, stray: character };

  const letter = lowerCase(character);
  const isSingle = lettersOf(fold(letter, rule)).length === 1;
  if (awaits === "u" && letter === "u") return movedTo(typing, cursor);
  if (awaits === "pair" && isSingle) return { ...place(typing, letter), cursor, awaits: "second" };
  if (awaits === "second" && isSingle) return place(typing, (draft.tiles[cursor] ?? "") + letter);
  return letter === "q" && qIsQu ? { ...place(typing, "qu"), awaits: "u" } : place(typing, letter);
}

/** Fills the cursor's cell and goes on at the next empty one. On a full board it goes on at the next cell. */
export function place(typing: Typing, tile: string): Typing {
  const { cursor } = typing;
  if (cursor >= typing.draft.tiles.length)
    return { ...movedTo(typing, cursor), spare: [...(typing.spare ?? []), tile] };
  const draft = withTile(typing.draft, cursor, tile);
  const next = [draft.tiles.indexOf(null, cursor), draft.tiles.indexOf(null)].find((cell) => cell >= 0);
  return movedTo({ ...typing, draft }, next ?? cursor + 1);
}

/** Empties the cursor's cell, or the one before if there is nothing in it. */
export function erase(typing: Typing): Typing {
  const { draft, cursor } = typing;
  const cell = typeof draft.tiles[cursor] === "string" ? cursor : Math.max(cursor - 1, 0);
  return movedTo({ ...typing, draft: withTile(draft, cell, null) }, cell);
}

function withTile(draft: Draft, cell: number, tile: string | null): Draft {
  return { ...draft, tiles: draft.tiles.map((each, index) => (index === cell ? tile : each)) };
}

/** Whether a change ends the typing: it filled the last empty tile, or overtyped the board's last one. */
export function isFinished(before: Typing, after: Typing): boolean {
  const isAtEnd = after.cursor >= after.draft.tiles.length;
  return boardOf(after.draft) !== undefined && after.awaits !== "second" && (isAtEnd || !boardOf(before.draft));
}

/** Whether pasted text is meant as a whole board. A bare run of letters must be that long, or it is just letters. */
export function isMeantAsBoard(text: string, shortestRun: number): boolean {
  const letters = text.match(/[\p{L}_#*?]/gu)?.length ?? 0;
  return isSpellable(text.trim())
    ? letters >= shortestRun
    : letters >= 9 || /\d\s*:/.test(text) || (letters >= 4 && /[\n[/|-]/.test(text.trim()));
}
