// The one state of the front page and of a board's page, and all that can change it.

import type { BoardOptions } from "../../api/address.ts";
import { type Board, withQu } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import type { Solution } from "../../engine/search/solve.ts";
import { lettersOf } from "../../languages/fold.ts";
import type { Finish } from "../../ui/board-entry/board-entry.tsx";
import { boardOf, emptyTyping, SIDES, type Typing, typingOf } from "../../ui/board-entry/typing.ts";
import { turnedDraft } from "../../ui/tray/grid.ts";
import type { Chip } from "../../ui/word-chips.tsx";
import type { Spelling } from "./tapping.ts";

export type Options = BoardOptions & { readonly lang: string };

/** Where the player is: what Back and a reload come back to. */
export interface Place extends Spelling {
  /** The last finished board. Its tiles keep their accents, so that another language can fold them its own way. */
  readonly board?: Board | undefined;
  /** Present while a board is being entered. */
  readonly typing?: Typing | undefined;
  readonly options: Options;
  /** Only hints follow the typing. A verdict on each letter would give away the words on the way. */
  readonly asks?: "verdict" | "hints" | undefined;
  /** Quarter turns of the tray. */
  readonly turns: number;
}

/** How the list of all words is shown. */
export interface Listing {
  readonly isOpen: boolean;
  readonly longestFirst: boolean;
  readonly showOffensive: boolean;
  readonly filter: string;
}

/** What a search gave. `key` names the search, so that a late answer is never taken for another's. */
export interface Outcome<Found> {
  readonly key: string;
  readonly found?: Found;
  readonly problem?: string;
}

/** A word list of the player's own, which stands in for the language's. */
export interface OwnList {
  /** Differs for each list that is chosen. */
  readonly edition: number;
  /** Known once the list has been read. */
  readonly name?: string;
  readonly size?: number;
  /** Where the list is or may be a table: how many columns it has, and the one that the player chose. */
  readonly columns?: number | undefined;
  readonly column?: number | undefined;
}

export interface Remark {
  readonly message: string;
  readonly isProblem?: boolean | undefined;
}

export interface FrontState extends Place {
  readonly listing: Listing;
  readonly verdict?: Outcome<Verdict> | undefined;
  readonly solution?: Outcome<Solution> | undefined;
  /** How the board was read, or what went wrong with its address. */
  readonly remark?: Remark | undefined;
  /** The board came as text, where a lone Q may have been meant as Qu. */
  readonly wasPasted?: boolean | undefined;
  /** The board's last tile was a Q, so a U that is typed next belongs to it. */
  readonly awaitsU?: boolean | undefined;
  /** One of the board's words is checked as soon as they are known. */
  readonly isExample?: boolean | undefined;
  readonly ownList?: OwnList | undefined;
  readonly ownListRemark?: Remark | undefined;
  readonly dialog?: { readonly kind: "share" } | { readonly kind: "meaning"; readonly chip: Chip } | undefined;
  /** Grows whenever the field in use, the board's or the word's, should take the focus. */
  readonly focus: number;
}

export type FrontAction =
  | { type: "new-board" | "edit" | "rotate" | "use-qu" | "check" | "toggle-hints" | "retry" | "share" | "close" }
  | { type: "type-board"; typing: Typing; takesFocus?: boolean }
  | { type: "finish-board"; typing: Typing; how: Finish }
  | { type: "show-example"; board: Board }
  | { type: "set-options"; changes: Partial<Options> }
  | { type: "set-listing"; changes: Partial<Listing> }
  | { type: "type-word"; letters: string; isComposing?: boolean }
  | { type: "spell"; spelling: Spelling }
  | { type: "explain" | "pick"; chip: Chip }
  | { type: "judged"; outcome: Outcome<Verdict> }
  | { type: "solved"; outcome: Outcome<Solution> }
  | { type: "use-own-list"; ownList: OwnList | undefined }
  | { type: "remark-on-own-list"; remark: Remark | undefined }
  | { type: "return"; place: Place };

export function blankState(options: Options = { lang: "en" }, side?: number): FrontState {
  const listing = { isOpen: false, longestFirst: false, showOffensive: false, filter: "" };
  return { typing: emptyTyping(side), options, letters: "", turns: 0, listing, focus: 0 };
}

/** In an address: a word that was checked, or the letters that a hint was asked for. */
export interface Question {
  word?: string | undefined;
  prefix?: string | undefined;
}

export function asked({ word, prefix }: Question): Pick<Place, "letters" | "asks"> {
  if (word?.trim()) return { letters: word, asks: "verdict" };
  return typeof prefix === "string" ? { letters: prefix, asks: "hints" } : { letters: "" };
}

export function placeOf({ board, typing, options, letters, tapped, asks, turns }: Place): Place {
  return { board, typing, options, letters, tapped, asks, turns };
}

export function reduce(state: FrontState, action: FrontAction): FrontState {
  const { board, options, listing, letters, turns } = state;
  const focus = state.focus + 1;
  switch (action.type) {
    case "new-board":
      return { ...moved(state, { board, typing: emptyTyping(sideOf(state)) }), focus };
    case "edit":
      // The tiles stay as they lie, and typing goes in the order that they are seen.
      return board ? { ...moved(state, { board, typing: typingOf(turnedDraft(board, turns)) }), focus } : state;
    case "type-board":
      return { ...state, typing: action.typing, focus: action.takesFocus ? focus : state.focus };
    case "finish-board":
      return finished(state, action.typing, action.how);
    case "show-example":
      return { ...moved(state, { board: action.board }), isExample: true, focus: 0 };
    case "use-qu":
      return board ? moved(state, { board: withQu(board), turns }) : state;
    case "return":
      return { ...moved(state, action.place), focus: 0 };
    case "rotate":
      return { ...state, turns: (turns + 1) % 4 };
    case "set-options":
      return { ...state, options: { ...options, ...action.changes } };
    case "set-listing":
      return { ...state, listing: { ...listing, ...action.changes } };
    case "type-word":
      return typed(state, action.letters, action.isComposing);
    case "spell":
      return spelled(state, action.spelling);
    case "check":
      return letters.trim() === "" ? { ...state, focus } : { ...withoutFailures(state), asks: "verdict" };
    case "toggle-hints":
      return toggledHints(state);
    case "retry":
      return withoutFailures(state);
    case "judged":
      return { ...state, verdict: action.outcome };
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
  const folded = { ...listing, isOpen: false, filter: "" };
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

function finished(state: FrontState, typing: Typing, { wasTyping, wasPasted, note }: Finish): FrontState {
  const board = boardOf(typing.draft);
  if (!board) return state;
  return {
    // A goal belongs to the board that it came with.
    ...moved(state, { board, options: { ...state.options, goal: undefined } }),
    wasPasted,
    remark: note === undefined ? undefined : { message: note },
    awaitsU: typing.awaits === "u",
    focus: wasTyping ? state.focus + 1 : 0,
  };
}

function spelled(state: FrontState, { letters, tapped }: Spelling): FrontState {
  const asks = state.asks === "hints" ? state.asks : undefined;
  return { ...state, letters, tapped, asks, remark: undefined, wasPasted: false, awaitsU: false, isExample: false };
}

function typed(state: FrontState, letters: string, isComposing = false): FrontState {
  const isAbsorbed = state.awaitsU && /^u/i.test(letters);
  const awaitsU = state.awaitsU && isComposing && !isAbsorbed;
  return { ...spelled(state, { letters: isAbsorbed ? letters.slice(1) : letters }), awaitsU };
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
