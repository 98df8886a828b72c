import { MAX_PLAYERS } from "../../engine/game/limits.ts";
import { isOver } from "../../engine/game/table/standings.ts";
import type { Settings, TableRound, Terms } from "../../engine/game/table/table.ts";
import { newTimer, resetTimer, startTimer, stopTimer } from "../../engine/game/timer.ts";
import type { Typing } from "../../ui/board-entry/typing.ts";
import type { ListFault } from "../../ui/game/list-text.ts";
import { isOnSheet, type Link, withLink } from "./link.ts";
import {
  act,
  endGame,
  hasOpenLists,
  isUnderWay,
  newGame,
  newSheet,
  nextRound,
  type PartChanges,
  type ScoreSheet,
  shownPad,
  shownRound,
  withPad,
  withPart,
  withTeams,
  withTerms,
} from "./sheet.ts";

export const SHEET_VERSION = 3;

/** What is stored, and shared with other tabs. */
export interface Kept {
  readonly sheet: ScoreSheet;
  /** The sheet before something was cleared, until the next change. */
  readonly undo: ScoreSheet | null;
}

export interface ScoreState {
  readonly kept: Kept;
  /** A whole board is open to be changed. */
  readonly isEditingBoard?: boolean | undefined;
  /** What to say beside the board: how a pasted one was read, or why a link or a roll failed. */
  readonly boardNote?: string | undefined;
  /** Why the round cannot be scored yet. */
  readonly fault?: { readonly kind: ListFault; readonly player: number } | { readonly kind: "noBoard" } | undefined;
  /** A link that waits for a yes. */
  readonly link?: Link | undefined;
  readonly isTimeUp?: boolean | undefined;
  /** The round has just been scored, and its best words come before its results. */
  readonly isShowingWords?: boolean | undefined;
}

export type ScoreAction =
  | { type: "type-board"; typing: Typing }
  /** A board that is typed to its end, pasted or rolled. A pasted link brings its terms. */
  | { type: "take-board"; typing: Typing; note?: string | undefined; terms?: Link["terms"] | undefined }
  | { type: "note-on-board"; note: string }
  | { type: "set"; changes: Partial<Settings> }
  | { type: "add-player" }
  | { type: "rename"; player: number; name: string }
  | { type: "set-part"; player: number; changes: PartChanges }
  | { type: "remove-player"; player: number }
  | { type: "type-list"; player: number; text: string }
  | { type: "start-timer" | "stop-timer" | "hand-in"; now: number }
  | { type: "time-up"; isShown: boolean }
  | { type: "scored"; round: TableRound; scores: readonly number[]; teamScores: TableRound["teamScores"] }
  | { type: "allow"; word: string; isAllowed: boolean }
  | { type: "show"; round: number }
  | { type: "reset-timer" | "words-shown" | "correct" | "next-round" | "end-game" | "new-game" | "undo" | "drop-link" }
  | { type: "open-link" | "follow-link"; link: Link };

/** Gives the state with the shown round handed in, or with the fault that prevents it. */
export type HandIn = (state: ScoreState) => ScoreState;

const LEAVES_ROUND: readonly ScoreAction["type"][] = ["show", "end-game", "follow-link"];

export const mayHandIn = ({ type }: ScoreAction): boolean => type === "hand-in" || LEAVES_ROUND.includes(type);

export function blankState(
  terms: Omit<Terms, "strike"> = { lang: "en", rules: "classic", distinct: false },
): ScoreState {
  return { kept: { sheet: newSheet(terms), undo: null } };
}

export function reduceScore(state: ScoreState, action: ScoreAction, tryHandIn: HandIn): ScoreState {
  const { sheet, undo } = state.kept;
  const { table, timer } = sheet;
  /** What the players enter. It ends the chance to undo, since undoing would now lose it. */
  const enter = (next: ScoreSheet): ScoreState => ({ ...state, kept: { sheet: next, undo: null }, fault: undefined });
  /** What takes something away, and so can be undone. */
  const clear = (next: ScoreSheet): ScoreState => ({ kept: { sheet: next, undo: sheet } });
  const aside = (next: ScoreSheet): ScoreState => ({ ...state, kept: { sheet: next, undo } });
  // Another tab may have removed the player.
  if ("player" in action && !table.seats.some(({ player }) => player === action.player)) return state;

  // However a corrected round is left, its corrections count. One that cannot be scored stays open, and says why.
  if (sheet.isCorrecting && LEAVES_ROUND.includes(action.type)) {
    const corrected = tryHandIn(state);
    return corrected.fault ? corrected : reduceScore(corrected, action, tryHandIn);
  }

  switch (action.type) {
    case "type-board":
      return { ...enter(withPad(sheet, { typing: action.typing })), isEditingBoard: true, boardNote: undefined };
    case "take-board": {
      const change = isOverwritten(shownPad(sheet).typing, action.typing) ? clear : enter;
      const taken = withPad(action.terms ? withTerms(sheet, action.terms) : sheet, { typing: action.typing });
      return { ...change(taken), isEditingBoard: false, boardNote: action.note };
    }
    case "note-on-board":
      return { ...state, boardNote: action.note };
    case "set":
      return enter(withSettings(sheet, action.changes));
    case "add-player":
      return table.seats.length < MAX_PLAYERS ? enter(act(sheet, { type: "join", name: "" })) : state;
    case "rename":
      return enter(act(sheet, { type: "seat", player: action.player, changes: { name: action.name } }));
    case "set-part":
      return enter(withPart(sheet, action.player, action.changes));
    case "remove-player":
      return table.seats.length > 1 ? clear(withoutPlayer(sheet, action.player)) : state;
    case "type-list":
      return enter(withPad(sheet, { typed: { ...shownPad(sheet).typed, [action.player]: action.text } }));
    case "start-timer":
      return aside({ ...sheet, timer: startTimer(timer, action.now) });
    case "stop-timer":
      return aside({ ...sheet, timer: stopTimer(timer, action.now) });
    case "reset-timer":
      return aside({ ...sheet, timer: resetTimer(timer) });
    case "time-up":
      return { ...state, isTimeUp: action.isShown };
    case "hand-in": {
      const scored = tryHandIn(state);
      if (scored.fault || shownRound(sheet).isRevealed) return scored;
      return {
        kept: { sheet: { ...scored.kept.sheet, timer: stopTimer(timer, action.now) }, undo: null },
        isShowingWords: true,
      };
    }
    case "words-shown":
      return { ...state, isShowingWords: false };
    case "scored": {
      // Scores for a round that has changed since are of no use.
      const round = table.rounds.indexOf(action.round) + 1;
      return round === 0 ? state : aside(act(sheet, { ...action, type: "score", round }));
    }
    case "allow":
      return enter(act(sheet, { ...action, round: sheet.shown }));
    case "show":
      return table.rounds[action.round - 1] ? { kept: { sheet: { ...sheet, shown: action.round }, undo } } : state;
    case "correct":
      return aside({ ...sheet, isCorrecting: true });
    case "next-round":
      return table.rounds.at(-1)?.isRevealed && !isOver(table) ? clear(nextRound(sheet)) : state;
    case "end-game": {
      const latest: ScoreState = { kept: { sheet: { ...sheet, shown: sheet.pads.length }, undo } };
      const scored = hasOpenLists(sheet) ? tryHandIn(latest) : latest;
      return scored.fault || !scored.kept.sheet.table.rounds[0]?.isRevealed
        ? scored
        : clear(endGame(scored.kept.sheet));
    }
    case "new-game":
      return clear(newGame(sheet));
    case "undo":
      return undo ? { kept: { sheet: undo, undo: null } } : state;
    case "open-link":
      if (isOnSheet(action.link, sheet)) return state;
      return isUnderWay(sheet) ? { ...state, link: action.link } : enter(withLink(sheet, action.link));
    case "follow-link":
      return { ...clear(withLink(sheet, action.link)), link: state.link };
    case "drop-link":
      return { ...state, link: undefined };
  }
}

/** Typing changes one tile at a time. A roll or a paste can take a whole board away. */
function isOverwritten({ draft: before }: Typing, { draft: after }: Typing): boolean {
  return before.tiles.filter((tile, cell) => tile !== null && tile !== after.tiles[cell]).length > 1;
}

/** The fields change one thing at a time. */
function withSettings(sheet: ScoreSheet, { time, teams, rounds, target = 0, ...terms }: Partial<Settings>): ScoreSheet {
  if (time !== undefined) return { ...sheet, timer: newTimer(time) };
  if (teams !== undefined) return withTeams(sheet, teams);
  return rounds === undefined ? withTerms(sheet, terms) : act(sheet, { type: "set", settings: { rounds, target } });
}

/** In a round that is open for correction, the player's words must stop striking the others'. */
function withoutPlayer(sheet: ScoreSheet, player: number): ScoreSheet {
  const emptied = sheet.isCorrecting ? act(sheet, { type: "correct", round: sheet.shown, player, words: [] }) : sheet;
  return act(emptied, { type: "leave", player });
}
