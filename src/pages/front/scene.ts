// All that follows from the state: the board as its language spells it, the searches it needs, and the answer.

import { boardAddress } from "../../api/address.ts";
import { type Board, formatTile, WILD } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import { findPath, firstGap } from "../../engine/search/path.ts";
import type { Solution } from "../../engine/search/solve.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { type FoldRule, fold } from "../../languages/fold.ts";
import { boardOf } from "../../ui/board-entry/typing.ts";
import type { Site } from "../../ui/site.ts";
import { type Guide, guide, wordAlong } from "./guide.ts";
import type { FrontState, Outcome } from "./state.ts";
import type { Spelling } from "./tapping.ts";

export type Reply =
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "guide"; guide: Guide }
  | { kind: "tiles-apart"; from: string; to: string }
  | { kind: "no-word" }
  | { kind: "problem"; message: string }
  | { kind: "waiting" };

/** A finished board, and what is asked of it. */
export interface Scene {
  readonly board: Board;
  /** With the letters folded. */
  readonly spelling: Spelling;
  /** Names the board with its options and word list, and so the search for all its words. */
  readonly key: string;
  /** All the words are needed. */
  readonly solves: boolean;
  /** The word to check, if any, with the key of that search. */
  readonly checks?: { readonly key: string; readonly word: string } | undefined;
  readonly solution?: Outcome<Solution> | undefined;
  readonly reply?: Reply | undefined;
}

/** English is also what those leave chosen whose language is not built in, so under it an own list is not folded. */
export const isExact = ({ ownList, options }: FrontState) => ownList !== undefined && options.lang === "en";

export function ruleOf(
  state: FrontState,
  dictionaries: Site["dictionaries"],
): (FoldRule & { code: string }) | undefined {
  return isExact(state) ? undefined : dictionaries[state.options.lang]?.language;
}

/** Undefined while a board is being entered. */
export function sceneOf(state: FrontState, dictionaries: Site["dictionaries"]): Scene | undefined {
  const { asks, tapped, listing, isExample } = state;
  const rule = ruleOf(state, dictionaries);
  const board = state.board && !state.typing ? boardOf(state.board, rule) : undefined;
  if (!board) return undefined;

  const key = `${boardAddress(board, state.options)} ${state.ownList?.edition ?? ""}`;
  const solution = state.solution?.key === key ? state.solution : undefined;
  const spelling = { letters: fold(tapped ? state.letters : trimTyped(state.letters), rule), tapped };
  const isWild = tapped !== undefined && spelling.letters.includes(WILD);
  const solves = listing.isOpen || isExample || asks === "hints" || (asks === "verdict" && isWild);
  const scene = { board, spelling, key, solves, solution };

  const apart = tilesApart(board, tapped ?? []);
  if (apart || !asks)
    return { ...scene, reply: apart ?? (isExample && !solution?.found ? pending(solution) : undefined) };
  const words = solution?.found?.words;
  if (!words && (asks === "hints" || isWild)) return { ...scene, reply: pending(solution) };
  if (asks === "hints") return { ...scene, reply: { kind: "guide", guide: guide(board, words ?? [], spelling) } };

  const word = isWild ? wordAlong(board, words ?? [], spelling)?.word : state.letters.trim();
  if (word === undefined) return { ...scene, reply: { kind: "no-word" } };
  const checks = { key: `${key} ${word}`, word };
  const verdict = state.verdict?.key === checks.key ? state.verdict : undefined;
  return { ...scene, checks, reply: verdict?.found ? { kind: "verdict", verdict: verdict.found } : pending(verdict) };
}

function pending(outcome: Outcome<unknown> | undefined): Reply {
  return outcome?.problem === undefined ? { kind: "waiting" } : { kind: "problem", message: outcome.problem };
}

function tilesApart(board: Board, tapped: readonly number[]): Reply | undefined {
  const gap = firstGap(board, tapped);
  if (gap < 0) return undefined;
  const [from = "", to = ""] = tapped.slice(gap - 1).map((cell) => formatTile(board.tiles[cell] ?? ""));
  return { kind: "tiles-apart", from, to };
}

interface Marks {
  path: readonly number[];
  word: string;
  lit?: readonly number[] | undefined;
  mood?: "good" | "bad" | undefined;
}

/** What the tray draws. */
export function marksOf({ board, spelling: { letters, tapped }, reply }: Scene): Marks {
  switch (reply?.kind) {
    case "verdict": {
      const { path, word, valid } = reply.verdict;
      return { path: tapped ?? path, word, mood: valid ? "good" : "bad" };
    }
    case "guide": {
      const { path, word, lit, backTo } = reply.guide;
      return { path, word: word?.word ?? letters, lit, mood: backTo && "bad" };
    }
    default: {
      const isBad = reply?.kind === "tiles-apart" || reply?.kind === "no-word";
      return { path: tapped ?? findPath(board, letters) ?? [], word: letters, mood: isBad ? "bad" : undefined };
    }
  }
}
