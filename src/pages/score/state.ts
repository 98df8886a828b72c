import type { Board } from "../../engine/board/board.ts";
import { MAX_PLAYERS } from "../../engine/game/limits.ts";
import type { SeatChanges } from "../../engine/game/table/reduce.ts";
import type { Settings, TableRound, Terms } from "../../engine/game/table/table.ts";
import { newTimer, resetTimer, startTimer, stopTimer } from "../../engine/game/timer.ts";
import type { FoldRule } from "../../languages/fold.ts";
import { boardOf, type Typing, typingOf } from "../../ui/board-entry/typing.ts";
import { type ListFault, readListText } from "../../ui/game/list-text.ts";
import {
  act,
  handIn,
  isOver,
  isUnderWay,
  newGame,
  newSheet,
  nextRound,
  type ScoreSheet,
  shownPad,
  shownRound,
  withPad,
  withTerms,
} from "./sheet.ts";

/** A board and its rules from a link. */
export interface Link {
  readonly board: Board;
  readonly terms: Omit<Terms, "strike">;
}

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
}

export type ScoreAction =
  | { type: "typeBoard"; typing: Typing }
  /** A board that is typed to its end, pasted or rolled. */
  | { type: "takeBoard"; typing: Typing; note?: string | undefined }
  | { type: "noteOnBoard"; note: string }
  | { type: "set"; changes: Partial<Settings> }
  | { type: "addPlayer" }
  | { type: "seat"; player: number; changes: SeatChanges }
  | { type: "removePlayer"; player: number }
  | { type: "typeList"; player: number; text: string }
  | { type: "startTimer" | "stopTimer"; now: number }
  | { type: "resetTimer" }
  | { type: "timeUp"; isShown: boolean }
  | { type: "handIn"; now: number; rule: FoldRule | undefined }
  | { type: "scored"; round: TableRound; scores: readonly number[] }
  | { type: "allow"; word: string; isAllowed: boolean }
  | { type: "show"; round: number }
  | { type: "correct" | "nextRound" | "endGame" | "newGame" | "undo" }
  | { type: "openLink" | "followLink"; link: Link }
  | { type: "dropLink" };

export function blankState(
  terms: Omit<Terms, "strike"> = { lang: "en", rules: "classic", distinct: false },
): ScoreState {
  return { kept: { sheet: newSheet(terms), undo: null } };
}

export function reduceScore(state: ScoreState, action: ScoreAction): ScoreState {
  const { sheet, undo } = state.kept;
  const { table, timer } = sheet;
  /** What the players enter. It ends the chance to undo, since undoing would now lose it. */
  const enter = (next: ScoreSheet): ScoreState => ({ ...state, kept: { sheet: next, undo: null }, fault: undefined });
  /** What takes something away, and so can be undone. */
  const clear = (next: ScoreSheet): ScoreState => ({ kept: { sheet: next, undo: sheet } });
  const aside = (next: ScoreSheet): ScoreState => ({ ...state, kept: { sheet: next, undo } });
  // Another tab may have removed the player.
  if ("player" in action && !table.seats.some(({ player }) => player === action.player)) return state;

  switch (action.type) {
    case "typeBoard":
      return { ...enter(withPad(sheet, { typing: action.typing })), isEditingBoard: true, boardNote: undefined };
    case "takeBoard": {
      const change = isOverwritten(shownPad(sheet).typing, action.typing) ? clear : enter;
      return { ...change(withPad(sheet, { typing: action.typing })), isEditingBoard: false, boardNote: action.note };
    }
    case "noteOnBoard":
      return { ...state, boardNote: action.note };
    case "set":
      return enter(withSettings(sheet, action.changes));
    case "addPlayer":
      return table.seats.length < MAX_PLAYERS ? enter(act(sheet, { type: "join", name: "" })) : state;
    case "seat":
      return enter(act(sheet, action));
    case "removePlayer":
      return table.seats.length > 1 ? clear(withoutPlayer(sheet, action.player)) : state;
    case "typeList":
      return enter(withPad(sheet, { typed: { ...shownPad(sheet).typed, [action.player]: action.text } }));
    case "startTimer":
      return aside({ ...sheet, timer: startTimer(timer, action.now) });
    case "stopTimer":
      return aside({ ...sheet, timer: stopTimer(timer, action.now) });
    case "resetTimer":
      return aside({ ...sheet, timer: resetTimer(timer) });
    case "timeUp":
      return { ...state, isTimeUp: action.isShown };
    case "handIn":
      return tryHandIn(state, action.now, action.rule);
    case "scored": {
      // Scores for a round that has changed since are of no use.
      const round = table.rounds.indexOf(action.round) + 1;
      return round === 0 ? state : aside(act(sheet, { type: "score", round, scores: action.scores }));
    }
    case "allow":
      return enter(act(sheet, { ...action, round: sheet.shown }));
    case "show":
      return table.rounds[action.round - 1]
        ? { kept: { sheet: { ...sheet, shown: action.round, isCorrecting: false }, undo } }
        : state;
    case "correct":
      return aside({ ...sheet, isCorrecting: true });
    case "nextRound":
      return table.rounds.at(-1)?.isRevealed && !isOver(sheet) ? clear(nextRound(sheet)) : state;
    case "endGame":
      return clear(act(sheet, { type: "set", settings: { rounds: table.rounds.length, target: 0 } }));
    case "newGame":
      return clear(newGame(sheet));
    case "undo":
      return undo ? { kept: { sheet: undo, undo: null } } : state;
    case "openLink":
      if (isOnSheet(action.link, sheet)) return state;
      return isUnderWay(sheet) ? { ...state, link: action.link } : enter(withLink(sheet, action.link));
    case "followLink":
      return { ...clear(withLink(sheet, action.link)), link: state.link };
    case "dropLink":
      return { ...state, link: undefined };
  }
}

/** Typing changes one tile at a time. A roll or a paste can take a whole board away. */
function isOverwritten({ draft: before }: Typing, { draft: after }: Typing): boolean {
  return before.tiles.filter((tile, cell) => tile !== null && tile !== after.tiles[cell]).length > 1;
}

function withSettings(sheet: ScoreSheet, { time, rounds, target = 0, ...terms }: Partial<Settings>): ScoreSheet {
  if (time !== undefined) return { ...sheet, timer: newTimer(time) };
  return rounds === undefined ? withTerms(sheet, terms) : act(sheet, { type: "set", settings: { rounds, target } });
}

/** In a round that is open for correction, the player's words must stop striking the others'. */
function withoutPlayer(sheet: ScoreSheet, player: number): ScoreSheet {
  const emptied = sheet.isCorrecting ? act(sheet, { type: "correct", round: sheet.shown, player, words: [] }) : sheet;
  return act(emptied, { type: "leave", player });
}

/** Points alone need no board. */
function tryHandIn(state: ScoreState, now: number, rule: FoldRule | undefined): ScoreState {
  const { sheet } = state.kept;
  const { typing, typed } = shownPad(sheet);
  const lists = sheet.table.seats.map(({ player }) => ({ player, ...readListText(typed[player] ?? "") }));
  for (const { player, fault } of lists) if (fault) return { ...state, fault: { kind: fault, player } };

  const board = boardOf(typing.draft, rule) ?? null;
  const isPointsAlone =
    lists.some(({ points }) => points !== undefined) && lists.every(({ words }) => words.length === 0);
  if (!board && !isPointsAlone) return { ...state, fault: { kind: "noBoard" } };
  const timer = shownRound(sheet).isRevealed ? sheet.timer : stopTimer(sheet.timer, now);
  return { kept: { sheet: { ...handIn(sheet, board), timer }, undo: null } };
}

function hasBoard({ pads }: ScoreSheet, { columns, tiles }: Board): boolean {
  const draft = pads.at(-1)?.typing.draft;
  return draft?.columns === columns && draft.tiles.join() === tiles.join();
}

function isOnSheet({ board, terms }: Link, sheet: ScoreSheet): boolean {
  const { settings } = sheet.table;
  return (
    hasBoard(sheet, board) &&
    (["lang", "rules", "min", "distinct"] as const).every((name) => terms[name] === settings[name])
  );
}

/** The link's board goes in the round that is being written down, or in a new one if that has been scored. */
function withLink(sheet: ScoreSheet, { board, terms }: Link): ScoreSheet {
  const latest = { ...sheet, shown: sheet.pads.length, isCorrecting: false };
  const needsRound = shownRound(latest).isRevealed && !hasBoard(sheet, board);
  const open = needsRound ? (isOver(sheet) ? newGame : nextRound)(latest) : latest;
  return withTerms(withPad(open, { typing: typingOf(board) }), { min: undefined, ...terms });
}
