// The one state of the front page and of a board's page, and all that can happen to it.

import type { LinkOptions } from "../../api/link-options.ts";
import type { Board } from "../../engine/board/board.ts";
import type { Verdict } from "../../engine/search/check.ts";
import type { Solution } from "../../engine/search/solve.ts";
import type { Finish } from "../../ui/board-entry/intake.tsx";
import { emptyTyping, type Keyboard, type Typing } from "../../ui/board-entry/typing.ts";
import type { ShownClue } from "../../ui/nudge/use-clue.ts";
import type { Chip } from "../../ui/word-chips.tsx";
import type { Spelling } from "./tapping.ts";

export type Options = LinkOptions;

/** Where the player is: what Back and a reload come back to. */
export interface Place extends Spelling {
  /** The last finished board. Its tiles keep their accents, so that another language can fold them its own way. */
  readonly board?: Board | undefined;
  /** Present while a board is being entered. */
  readonly typing?: Typing | undefined;
  readonly options: Options;
  /** Only hints follow the typing. A verdict on each letter would give away the words on the way. */
  readonly asks?: "verdict" | "hints" | undefined;
  /** The letters began under a nudge, which stays for as long as they follow its word. */
  readonly isNudged?: boolean | undefined;
  /** The words that no nudge leads to any more: those found on this board, and those passed over. */
  readonly passed?: readonly string[] | undefined;
  /** Quarter turns of the tray. */
  readonly turns: number;
}

/** How the list of all words is shown. */
export interface Listing {
  readonly isOpen: boolean;
  readonly longestFirst: boolean;
  readonly showOffensive: boolean;
  readonly filter: string;
  /** From 1. */
  readonly page: number;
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
  /** The clue that the list gives a word, which is as tiles spell it. */
  readonly clueOf?: (word: string) => string | undefined;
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
  /** The word was typed straight on from the board's last tile, so it may be the rest of a larger board. */
  readonly isRunOn?: boolean | undefined;
  /** One of the board's words is checked as soon as they are known. */
  readonly isExample?: boolean | undefined;
  /** The clue to the nudge's word, on a page that the Worker renders. A browser looks it up itself. */
  readonly lookedUp?: (ShownClue & { readonly word: string }) | undefined;
  readonly ownList?: OwnList | undefined;
  readonly ownListRemark?: Remark | undefined;
  readonly dialog?: { readonly kind: "share" } | { readonly kind: "meaning"; readonly chip: Chip } | undefined;
  /** Grows whenever the field in use, the board's or the word's, should take the focus. */
  readonly focus: number;
}

export type FrontAction =
  | { type: "new-board" | "edit" | "rotate" | "use-qu" | "check" | "toggle-hints" | "retry" | "share" | "close" }
  | { type: "type-board"; typing: Typing }
  | { type: "resize"; typing: Typing; keyboard: Keyboard }
  | { type: "finish-board"; typing: Typing; how: Finish }
  | { type: "show-example"; board: Board }
  | { type: "set-options"; changes: Partial<Options> }
  | { type: "set-listing"; changes: Partial<Listing> }
  | { type: "type-word"; letters: string; isComposing?: boolean }
  | { type: "spell"; spelling: Spelling }
  | { type: "renew-nudge"; passed: readonly string[] }
  | { type: "explain" | "pick"; chip: Chip }
  | { type: "judged"; outcome: Outcome<Verdict> }
  | { type: "solved"; outcome: Outcome<Solution> }
  | { type: "use-own-list"; ownList: OwnList | undefined }
  | { type: "remark-on-own-list"; remark: Remark | undefined }
  | { type: "return"; place: Place };

export function blankState(options: Options = { lang: "en" }, side?: number): FrontState {
  const listing = { isOpen: false, longestFirst: false, showOffensive: false, filter: "", page: 1 };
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

export function placeOf({ board, typing, options, letters, tapped, asks, isNudged, passed, turns }: Place): Place {
  return { board, typing, options, letters, tapped, asks, isNudged, passed, turns };
}

/** The board and the word stay, and the problem stands where the answer would. */
export function withProblem(state: FrontState, message: string): FrontState {
  return {
    ...state,
    asks: undefined,
    listing: { ...state.listing, isOpen: false },
    remark: { message, isProblem: true },
  };
}
