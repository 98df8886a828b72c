// The nudge on a board's page. The tiles that it gives away go into the word, so the player can take over at any one.
import type { Board } from "../../engine/board/board.ts";
import { easyWord } from "../../engine/game/easy-word.ts";
import { findPath, piecesAlong } from "../../engine/search/path.ts";
import type { FoundWord } from "../../engine/search/solve.ts";
import { type Spelling, spellingOf } from "./tapping.ts";

export interface Nudging {
  /** Undefined when no word is left. */
  readonly target: (FoundWord & { readonly path: number[] }) | undefined;
  /** How many of its tiles are spelled. */
  readonly step: number;
  /** The spelling with one more of them. */
  readonly next: Spelling;
}

/** Undefined once the spelling has strayed from the word that the nudge leads to. */
export function nudging(
  board: Board,
  words: readonly FoundWord[],
  passed: readonly string[],
  spelling: Spelling,
): Nudging | undefined {
  const { letters, tapped } = spelling;
  const found = easyWord(words, passed);
  const path = found && findPath(board, found.word, tapped);
  if (!found || !path) return letters === "" ? { target: undefined, step: 0, next: spelling } : undefined;
  const step = tapped?.length ?? piecesAlong(board, path, letters).length;
  const after = (tiles: number) => spellingOf(board, path.slice(0, tiles), found.word);
  if (!tapped && after(step).letters !== letters) return undefined;
  return { target: { ...found, path: [...path] }, step, next: after(step + 1) };
}
