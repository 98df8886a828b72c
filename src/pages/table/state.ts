import { MAX_WORDS_PER_PLAYER } from "../../engine/game/limits.ts";
import { MAX_WORD_CHARACTERS } from "../../engine/game/table/limits.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../engine/game/table/table.ts";
import type { PlayerView, RoundView, TableView } from "../../engine/game/table/view.ts";
import type { Timer } from "../../engine/game/timer.ts";
import { splitWords } from "../../engine/game/typed-list.ts";
import {
  confirm,
  isSameRound,
  type Membership,
  NO_MEMBERSHIP,
  post,
  type RoundName,
  type Unsent,
} from "./membership.ts";

export interface TableState {
  /** By code. They are stored, and shared with other tabs. */
  readonly tables: Readonly<Record<string, Membership>>;
  /** The code in the address, as it was typed. */
  readonly code?: string | undefined;
  readonly isTelevision?: boolean | undefined;
  /** What a new table would have. */
  readonly settings: Settings;
  /** The newest view. */
  readonly view?: TableView | undefined;
  /** An earlier round that is being looked at. */
  readonly past?: { readonly round: number; readonly view?: RoundView } | undefined;
  readonly isCutOff?: boolean | undefined;
  /** Why it is cut off, unless the signal is lost: too many requests, or a table so long quiet that it waits for a tap. */
  readonly cutOffBy?: "limited" | "resting" | undefined;
  /** Why the address has no table. */
  readonly gone?: string | undefined;
  /** Why the last request failed. */
  readonly problem?: string | undefined;
  readonly wasRemoved?: boolean | undefined;
  readonly isBusy?: boolean | undefined;
  readonly isTimeUp?: boolean | undefined;
}

export type TableAction =
  | { type: "visit"; code: string | undefined; isTelevision?: boolean }
  | { type: "set"; changes: Partial<Settings> }
  | { type: "asking" }
  | { type: "answered"; problem?: string }
  | { type: "keep"; changes: Partial<Membership> }
  /** `confirmed` is what the view answers for. */
  | { type: "heard"; view: TableView; now: number; confirmed?: readonly Unsent[] }
  | { type: "refused"; unsent: readonly Unsent[]; problem: string }
  | { type: "cut-off"; cause?: TableState["cutOffBy"] }
  | { type: "reached" | "removed" }
  | { type: "gone"; problem: string }
  | { type: "word"; kind: "add" | "remove"; word: string }
  | { type: "type-paper"; text: string }
  | { type: "hand-in-paper" }
  | { type: "show"; round: number }
  | { type: "past-round"; view: RoundView }
  | { type: "time-up"; isShown: boolean };

export function blankState(terms: Partial<Settings> = {}): TableState {
  return { tables: {}, settings: { ...DEFAULT_SETTINGS, rules: "classic", ...terms } };
}

export const membershipOf = ({ tables, code = "" }: TableState): Membership =>
  (Object.hasOwn(tables, code) && tables[code]) || NO_MEMBERSHIP;

/** This phone's player. */
export function youOf(state: TableState): PlayerView | undefined {
  const { seat } = membershipOf(state);
  return state.isTelevision ? undefined : state.view?.players.find(({ player }) => player === seat?.player);
}

/** The latest round's timer on this phone's clock. */
export function timerOf(state: TableState): Timer | undefined {
  const { view } = state;
  if (view?.phase !== "playing") return undefined;
  if (view.endsAt === null) return { length: null, spent: 0, since: 0 };
  const length = Math.max(view.settings.time * 1000, view.endsAt - view.now, 1);
  return { length, spent: 0, since: view.endsAt - length - membershipOf(state).skew };
}

export function reduceTablePage(state: TableState, action: TableAction): TableState {
  const { code = "", view } = state;
  const own = membershipOf(state);
  const keep = (next: Membership): TableState =>
    next === own ? state : { ...state, tables: { ...state.tables, [code]: next } };
  const round = view && { game: view.game, round: view.round };

  switch (action.type) {
    case "visit": {
      const visited = {
        tables: state.tables,
        settings: state.settings,
        code: action.code,
        isTelevision: action.isTelevision,
      };
      return { ...visited, view: membershipOf(visited).playing };
    }
    case "set":
      return { ...state, settings: { ...state.settings, ...action.changes } };
    case "asking":
      return { ...state, isBusy: true, problem: undefined, wasRemoved: false };
    case "answered":
      return { ...state, isBusy: false, problem: action.problem, isCutOff: state.view && state.isCutOff };
    case "keep":
      return keep({ ...own, ...action.changes });
    case "heard": {
      if (action.view.code !== code) return state;
      const isNewest = !view || action.view.revision >= view.revision;
      const noted = keep(noteView(action.confirmed ? confirm(own, action.confirmed) : own, action, isNewest));
      if (!isNewest) return noted;
      const isSameScreen = isSameRound(view, action.view);
      return { ...noted, view: action.view, isCutOff: false, past: isSameScreen ? state.past : undefined };
    }
    case "refused":
      return { ...keep(confirm(own, action.unsent)), problem: action.problem };
    case "cut-off":
      return { ...state, isCutOff: true, cutOffBy: action.cause, isBusy: false };
    case "reached":
      return { ...state, isCutOff: false };
    case "removed":
      return { ...keep({ ...NO_MEMBERSHIP, hostToken: own.hostToken, heardAt: own.heardAt }), wasRemoved: true };
    case "gone": {
      const { [code]: _, ...tables } = state.tables;
      return { tables, code, settings: state.settings, gone: action.problem };
    }
    case "word":
      return round ? keep(post(own, { ...round, kind: action.kind, word: action.word })) : state;
    case "type-paper":
      return round ? keep({ ...own, paper: { ...round, text: action.text } }) : state;
    case "hand-in-paper":
      return round ? keep(handInPaper(own, own.paper ?? round)) : state;
    case "show":
      return { ...state, past: action.round === view?.round ? undefined : { round: action.round } };
    case "past-round":
      return state.past?.round === action.view.round ? { ...state, past: { ...state.past, view: action.view } } : state;
    case "time-up":
      return { ...state, isTimeUp: action.isShown };
  }
}

/** Pushed views come every second, so one that teaches nothing leaves what is stored alone. */
function noteView(own: Membership, { view, now }: { view: TableView; now: number }, isNewest: boolean): Membership {
  const { playing, paper } = own;
  const isKnownRound = isSameRound(playing, view);
  if (!isNewest && !isKnownRound) return own;
  // The next round must not wipe a list that was half typed. It goes in late, for the host to allow.
  if (paper && !isSameRound(paper, view)) return noteView(handInPaper(own, paper), { view, now }, isNewest);
  if (view.phase !== "playing") return playing ? { ...own, playing: undefined, heardAt: now } : own;
  if (!playing || !isKnownRound) return { ...own, playing: view, skew: view.now - now, heardAt: now };

  // A view only ever comes late, so the one that puts the server's clock furthest ahead is the truest.
  const skew = Math.max(own.skew, view.now - now);
  const hasNewerWords = view.words !== undefined && (!playing.words || view.revision >= playing.revision);
  return hasNewerWords ? { ...own, playing: view, skew } : skew === own.skew ? own : { ...own, skew };
}

function handInPaper(own: Membership, { game, round }: RoundName): Membership {
  const words = splitWords(own.paper?.text ?? "").slice(0, MAX_WORDS_PER_PLAYER);
  const added = words.map((word) => ({ game, round, kind: "add", word: word.slice(0, MAX_WORD_CHARACTERS) }) as const);
  return post({ ...own, paper: undefined }, ...added, { game, round, kind: "done" });
}
