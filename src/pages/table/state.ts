import type { Invitation } from "../../api/invitation.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../engine/game/table/table.ts";
import type { PlayerView, TableView } from "../../engine/game/table/view.ts";
import type { Timer } from "../../engine/game/timer.ts";
import {
  confirm,
  handInPaper,
  isSameRound,
  type Membership,
  NO_MEMBERSHIP,
  noteView,
  post,
  type Unsent,
  withDraft,
  withoutSeat,
} from "./membership.ts";
import { type FetchedRound, NO_RESULTS, type ResultsState } from "./results/results-state.ts";

export interface TableState {
  /** By code. They are stored, and shared with other tabs. */
  readonly tables: Readonly<Record<string, Membership>>;
  /** The code in the address, as it was typed. */
  readonly code?: string | undefined;
  readonly isTelevision?: boolean | undefined;
  /** What a new table would have. */
  readonly settings: Settings;
  /** A teacher's link, on the page with no table. */
  readonly invitation?: Invitation | undefined;
  /** For each word of its goal, the entry in her list ("le chat"), or "". */
  readonly entries?: readonly string[] | undefined;
  /** The newest view. */
  readonly view?: TableView | undefined;
  readonly results: ResultsState;
  readonly isPanelOpen?: boolean | undefined;
  readonly isCutOff?: boolean | undefined;
  /** Why it is cut off, unless the signal is lost: too many requests, or a table so long quiet that it waits for a tap. */
  readonly cutOffBy?: "limited" | "resting" | undefined;
  /** Why the address has no table. */
  readonly gone?: string | undefined;
  /** Why the last request failed. */
  readonly problem?: string | undefined;
  /** The player that this phone was, until the host removed them or passed their seat on. */
  readonly lostSeat?: number | undefined;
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
  | { type: "hand-in-paper"; words: readonly string[] }
  /** With no text the draft goes. */
  | { type: "draft"; round: number; player: number; text: string | undefined }
  /** The host has passed a seat to this phone. */
  | { type: "seated"; seat: Membership["seat"]; now: number }
  | { type: "invited"; entries: readonly string[]; invitation?: Invitation | undefined; problem?: string }
  | { type: "panel"; isOpen: boolean }
  | { type: "show"; round: number }
  | { type: "look"; changes: Pick<ResultsState, "isRevealing" | "showsAllLists" | "isUnmasked"> }
  | { type: "fetched"; game: number; round: FetchedRound }
  | { type: "time-up"; isShown: boolean };

export function blankState(terms: Partial<Settings> = {}): TableState {
  return { tables: {}, settings: { ...DEFAULT_SETTINGS, rules: "classic", ...terms }, results: NO_RESULTS };
}

export const membershipOf = ({ tables, code = "" }: TableState): Membership =>
  (Object.hasOwn(tables, code) && tables[code]) || NO_MEMBERSHIP;

export const isHost = (state: TableState): boolean =>
  !state.isTelevision && membershipOf(state).hostToken !== undefined;

/** The code of the table that was heard from last, of those that pass the test. */
export function latestTable({ tables }: TableState, test: (own: Membership) => boolean): string | undefined {
  return Object.entries(tables)
    .filter(([, own]) => test(own))
    .sort(([, a], [, b]) => b.heardAt - a.heardAt)[0]?.[0];
}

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
  const { code = "", view, results } = state;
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
        results: NO_RESULTS,
      };
      return { ...visited, view: membershipOf(visited).playing };
    }
    case "set":
      return { ...state, settings: { ...state.settings, ...action.changes } };
    case "asking":
      return { ...state, isBusy: true, problem: undefined, lostSeat: undefined };
    case "answered":
      return { ...state, isBusy: false, problem: action.problem, isCutOff: state.view && state.isCutOff };
    case "keep":
      return keep({ ...own, ...action.changes });
    case "heard": {
      if (action.view.code !== code) return state;
      const isNewest = !view || action.view.revision >= view.revision;
      const noted = keep(noteView(action.confirmed ? confirm(own, action.confirmed) : own, action, isNewest));
      return isNewest ? withView(noted, action.view) : noted;
    }
    case "refused":
      return { ...keep(confirm(own, action.unsent)), problem: action.problem };
    case "cut-off":
      return { ...state, isCutOff: true, cutOffBy: action.cause, isBusy: false };
    case "reached":
      return { ...state, isCutOff: false };
    case "removed":
      return { ...keep(withoutSeat(own)), lostSeat: own.seat?.player };
    case "gone": {
      const { [code]: _, ...tables } = state.tables;
      return { tables, code, settings: state.settings, results: NO_RESULTS, gone: action.problem };
    }
    case "word":
      return round ? keep(post(own, { ...round, kind: action.kind, word: action.word })) : state;
    case "type-paper":
      return round ? keep({ ...own, paper: { ...round, text: action.text } }) : state;
    case "hand-in-paper":
      return round ? keep(handInPaper(own, round, action.words)) : state;
    case "draft":
      return view
        ? keep(withDraft(own, { game: view.game, round: action.round, player: action.player }, action.text))
        : state;
    case "seated": {
      const rest = own.seat?.player === action.seat?.player ? own : withoutSeat(own);
      return { ...keep({ ...rest, seat: action.seat, heardAt: action.now }), lostSeat: undefined };
    }
    case "invited":
      return code
        ? state
        : { ...state, invitation: action.invitation, entries: action.entries, problem: action.problem };
    case "panel":
      return { ...state, isPanelOpen: action.isOpen };
    case "show":
      return {
        ...state,
        results: { fetched: results.fetched, shown: action.round === view?.round ? undefined : action.round },
      };
    case "look":
      return { ...state, results: { ...results, ...action.changes } };
    case "fetched": {
      const fetched = { ...results.fetched, [action.round.view.round]: action.round };
      return action.game === view?.game ? { ...state, results: { ...results, fetched } } : state;
    }
    case "time-up":
      return { ...state, isTimeUp: action.isShown };
  }
}

function withView(state: TableState, view: TableView): TableState {
  const { view: before, results } = state;
  const next = { ...state, view, isCutOff: false };
  if (!before) return next;
  if (isSameRound(before, view)) {
    const hasEnded = before.phase === "playing" && view.phase === "results";
    // The panel has the button that ends the game, and must not hide the podium.
    const isPanelOpen = state.isPanelOpen && view.over === before.over;
    return { ...next, isPanelOpen, results: hasEnded ? { ...results, isRevealing: true } : results };
  }
  if (view.game === before.game) return { ...next, isPanelOpen: false, results: { fetched: results.fetched } };
  return { ...next, isPanelOpen: false, results: NO_RESULTS };
}
