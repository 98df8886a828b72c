// All that follows from the state: the board as its language spells it, the searches it needs, and the answer.

import { boardAddress } from "../../api/address.ts";
import { type Board, formatTile, WILD } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import { findPath, firstGap } from "../../engine/search/path.ts";
import type { Solution } from "../../engine/search/solve.ts";
import { trimTyped } from "../../engine/typed-text.ts";
import { type FoldRule, fold } from "../../languages/fold.ts";
import { inScriptOf } from "../../ui/board-entry/lookalikes.ts";
import { boardOf } from "../../ui/board-entry/typing.ts";
import type { Site } from "../../ui/site.ts";
import { type Guide, guide, wordAlong } from "./guide.ts";
import { type Nudging, nudging } from "./nudging.ts";
import type { FrontState, Outcome } from "./state.ts";
import type { Spelling } from "./tapping.ts";

export type Reply =
  | { kind: "verdict"; verdict: Verdict }
  | { kind: "nudge"; nudging: Nudging }
  | { kind: "guide"; guide: Guide }
  | { kind: "tiles-apart"; from: string; to: string }
  | { kind: "no-word" }
  | { kind: "problem"; message: string }
  | { kind: "waiting" };

/** A finished board, and what is asked of it. */
export interface Scene {
  readonly board: Board;
  /** With the letters as tiles spell them. */
  readonly spelling: Spelling;
  /** Differs with the board, its options and the word list, so a solution with this key is this scene's. */
  readonly key: string;
  /** The board must be solved: for its list, a hint, or the letter that a wild tile stands for. */
  readonly solves: boolean;
  /** The word that must be checked, if any, and the key that its verdict will have. */
  readonly checks?: { readonly key: string; readonly word: string } | undefined;
  readonly solution?: Outcome<Solution> | undefined;
  readonly reply?: Reply | undefined;
}

/**
 * Whether letters are taken as typed, accents and all. That is so for an own list under English: someone with a Finnish
 * list finds no Finnish in the menu, leaves it at English, and needs Ä to stay Ä.
 */
export const isExact = ({ ownList, options }: FrontState) => ownList !== undefined && options.lang === "en";

export function ruleOf(
  state: FrontState,
  dictionaries: Site["dictionaries"],
): (FoldRule & { code: string }) | undefined {
  return isExact(state) ? undefined : dictionaries[state.options.lang]?.language;
}

/** Undefined while a board is being entered. */
export function sceneOf(state: FrontState, dictionaries: Site["dictionaries"]): Scene | undefined {
  const { asks, listing, isExample } = state;
  const rule = ruleOf(state, dictionaries);
  const board = state.board && !state.typing ? boardOf(state.board, rule) : undefined;
  if (!board) return undefined;

  const key = `${boardAddress(board, state.options)} ${state.ownList?.edition ?? ""}`;
  const solution = state.solution?.key === key ? state.solution : undefined;
  const folded = fold(trimTyped(state.letters), rule);
  const letters = inScriptOf(rule, folded);
  // A * can only be a wild tile, so letters with one have a path even when some of them were typed.
  const spelling = { letters, tapped: state.tapped ?? (letters.includes(WILD) ? findPath(board, letters) : undefined) };
  const solves = listing.isOpen || isExample || asks === "hints" || (asks === "verdict" && isWild(spelling));
  const scene = { board, spelling, key, solves, solution };

  const apart = tilesApart(board, spelling.tapped ?? []);
  if (apart) return { ...scene, reply: apart };
  if (asks === "hints") return { ...scene, reply: hintFor(scene, state) };
  if (asks === "verdict") return withVerdict(scene, letters === folded ? state.letters.trim() : letters, state.verdict);
  return { ...scene, reply: isExample && !solution?.found ? pending(solution) : undefined };
}

const isWild = ({ letters, tapped }: Spelling) => tapped !== undefined && letters.includes(WILD);

/** With nothing spelled, or along the nudge's word, it is the nudge. After any other beginning it is the next letters. */
function hintFor({ board, spelling, solution }: Scene, { isNudged, passed = [] }: FrontState): Reply {
  const words = solution?.found?.words;
  if (!words) return pending(solution);
  const nudge = isNudged || spelling.letters === "" ? nudging(board, words, passed, spelling) : undefined;
  return nudge ? { kind: "nudge", nudging: nudge } : { kind: "guide", guide: guide(board, words, spelling) };
}

function withVerdict(scene: Scene, typed: string, latest: Outcome<Verdict> | undefined): Scene {
  const { board, spelling, solution } = scene;
  const words = solution?.found?.words;
  if (isWild(spelling) && !words) return { ...scene, reply: pending(solution) };
  const word = isWild(spelling) ? wordAlong(board, words ?? [], spelling)?.word : typed;
  if (word === undefined) return { ...scene, reply: { kind: "no-word" } };
  const checks = { key: `${scene.key} ${word}`, word };
  const verdict = latest?.key === checks.key ? latest : undefined;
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
    case "nudge": {
      const { target, step } = reply.nudging;
      return {
        path: target?.path.slice(0, step) ?? [],
        word: target?.word ?? "",
        mood: step === target?.path.length ? "good" : undefined,
      };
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
