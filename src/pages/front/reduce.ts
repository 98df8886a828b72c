import { withQu } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import type { Solution } from "../../engine/search/solve.ts";
import { lettersOf } from "../../languages/fold.ts";
import type { Finish } from "../../ui/board-entry/intake.tsx";
import {
  boardOf,
  emptyTyping,
  type Keyboard,
  SIDES,
  type Typing,
  typeText,
  typingOf,
} from "../../ui/board-entry/typing.ts";
import { turnedDraft } from "../../ui/tray/grid.ts";
import type { FrontAction, FrontState, Outcome, Place } from "./state.ts";
import type { Spelling } from "./tapping.ts";

export function reduce(state: FrontState, action: FrontAction): FrontState {
  const { board, options, listing, letters, turns } = state;
  const focus = state.focus + 1;
  switch (action.type) {
    case "new-board":
      return { ...moved(state, { board, typing: emptyTyping(sideOf(state)) }), focus };
    case "edit":
      return { ...edited(state), focus };
    case "type-board":
      return { ...state, typing: action.typing };
    case "resize":
      return { ...resized(state, action.typing, action.keyboard), focus };
    case "finish-board":
      return finished(state, action.typing, action.how);
    case "show-example":
      return { ...moved(state, { board: action.board }), isExample: true, focus: 0 };
    case "use-qu":
      return board ? moved(state, { board: withQu(board), letters, turns }) : state;
    case "return":
      return { ...moved(state, action.place), focus: 0 };
    case "rotate":
      return { ...state, turns: (turns + 1) % 4 };
    case "set-options":
      return { ...state, options: { ...options, ...action.changes } };
    case "set-listing":
      return { ...state, listing: { ...listing, page: 1, ...action.changes } };
    case "type-word":
      return typed(state, action.letters, action.isComposing);
    case "spell":
      return spelled(state, action.spelling);
    case "renew-nudge":
      return { ...spelled(state, { letters: "" }), passed: action.passed };
    case "check":
      return letters.trim() === "" ? { ...state, focus } : { ...withoutFailures(state), asks: "verdict" };
    case "toggle-hints":
      return toggledHints(state);
    case "retry":
      return withoutFailures(state);
    case "judged":
      return judged(state, action.outcome);
    case "solved":
      return solved(state, action.outcome);
    case "share":
      return { ...state, dialog: { kind: "share" } };
    case "explain":
      return { ...state, dialog: { kind: "meaning", chip: action.chip } };
    case "pick":
      return {
        ...spelled(state, { letters: action.chip.word }),
        asks: undefined,
        dialog: { kind: "meaning", chip: action.chip },
      };
    case "close":
      return { ...state, dialog: undefined };
    case "use-own-list":
      return { ...state, ownList: action.ownList };
    case "remark-on-own-list":
      return { ...state, ownListRemark: action.remark };
  }
}

/** The state at another place. The list of all words folds away, so that it spoils no other board. */
function moved(state: FrontState, place: Partial<Place>): FrontState {
  const { options, listing, verdict, solution, ownList, ownListRemark, focus } = state;
  const folded = { ...listing, isOpen: false, filter: "", page: 1 };
  return {
    options,
    letters: "",
    turns: 0,
    ...place,
    listing: folded,
    verdict,
    solution,
    ownList,
    ownListRemark,
    focus,
  };
}

/** The size of the board in use, if a box has that size. */
function sideOf({ typing, board }: Place): number | undefined {
  const shape = typing?.draft ?? board;
  return SIDES.find((side) => side === shape?.rows && side === shape.columns);
}

/** The tiles stay as they lie, and typing goes in the order that they are seen. The word waits for the mended board. */
function edited(state: FrontState): FrontState {
  const { board, turns, letters, asks, passed, isRunOn } = state;
  if (!board) return state;
  return { ...moved(state, { board, typing: typingOf(turnedDraft(board, turns)), letters, asks, passed }), isRunOn };
}

/** Someone who types 25 letters into a 4×4 tray finds nine of them in the word field. A larger tray takes those back. */
function resized(state: FrontState, typing: Typing, keyboard: Keyboard): FrontState {
  const hasGrown = typing.draft.tiles.indexOf(null) === state.board?.tiles.length;
  if (!state.isRunOn || !hasGrown) return { ...state, typing };
  return { ...state, typing: typeText(typing, state.letters, keyboard), letters: "", asks: undefined, isRunOn: false };
}

function finished(state: FrontState, typing: Typing, how: Finish): FrontState {
  const board = boardOf(typing.draft);
  if (!board) return state;
  const isEdit = state.typing !== undefined && !how.wasPasted;
  const { letters, asks, passed } = isEdit ? state : { letters: "", asks: undefined, passed: undefined };
  // A goal belongs to the board that it came with.
  const options = how.options ?? { ...state.options, goal: undefined, ownClues: undefined };
  return {
    ...moved(state, { board, options, letters, asks, passed }),
    wasPasted: how.wasPasted,
    remark: how.note === undefined ? undefined : { message: how.note },
    awaitsU: typing.awaits === "u" && letters === "",
    isRunOn: isEdit && how.wasTyping && letters === "",
    focus: how.wasTyping ? state.focus + 1 : 0,
  };
}

function spelled(state: FrontState, { letters, tapped }: Spelling): FrontState {
  const asks = state.asks === "hints" ? state.asks : undefined;
  const isNudged = asks && (state.isNudged || state.letters === "");
  const settled = { remark: undefined, wasPasted: false, awaitsU: false, isRunOn: false, isExample: false };
  return { ...state, ...settled, letters, tapped, asks, isNudged };
}

function typed(state: FrontState, letters: string, isComposing = false): FrontState {
  const isAbsorbed = state.awaitsU && /^u/i.test(letters);
  const awaitsU = state.awaitsU && isComposing && !isAbsorbed;
  const isRunOn = state.isRunOn && state.asks === undefined;
  return { ...spelled(state, { letters: isAbsorbed ? letters.slice(1) : letters }), awaitsU, isRunOn };
}

function judged(state: FrontState, verdict: Outcome<Verdict>): FrontState {
  if (!verdict.found?.valid) return { ...state, verdict };
  return { ...state, verdict, isRunOn: false, passed: [...new Set([...(state.passed ?? []), verdict.found.word])] };
}

function toggledHints(state: FrontState): FrontState {
  if (state.asks === "hints") return { ...state, asks: undefined };
  // After a valid word, the hint that is wanted is for the next one.
  const isDone = state.asks === "verdict" && state.verdict?.found?.valid;
  return { ...withoutFailures(spelled(state, isDone ? { letters: "" } : state)), asks: "hints" };
}

/** Forgets the searches that failed, so that they are made again. */
function withoutFailures(state: FrontState): FrontState {
  const { verdict, solution } = state;
  return { ...state, verdict: verdict?.found && verdict, solution: solution?.found && solution };
}

const EXAMPLE_LETTERS = 5;

function solved(state: FrontState, solution: Outcome<Solution>): FrontState {
  const everyday = state.isExample ? solution.found?.words.filter(({ common, offensive }) => common && !offensive) : [];
  const example = everyday?.find(({ word }) => lettersOf(word).length === EXAMPLE_LETTERS) ?? everyday?.[0];
  return example ? { ...spelled(state, { letters: example.word }), asks: "verdict", solution } : { ...state, solution };
}
