// Every route of a live table, under /api/tables/{code}. The server's routes, the OpenAPI document and the page's typed
// `ask` all come from these two lists.
import type * as v from "valibot";
import type { RoundView, TableView } from "../../engine/game/table/view.ts";
import * as requests from "./requests.ts";

/** `token` is the host or a player. */
export type Who = "anyone" | "token" | "host";

export interface Route {
  readonly id: string;
  readonly who: Who;
  /** The body of a POST, or the query of a GET. */
  readonly fields: v.GenericSchema & { readonly entries: v.ObjectEntries };
  readonly summary: string;
  /** The view, unless it says otherwise. */
  readonly answer?: keyof Answers;
  /** 200, unless it says otherwise. */
  readonly status?: number;
}

export interface Answers {
  TableView: TableView;
  RoundView: RoundView;
  NewTable: { readonly code: string; readonly hostToken: string };
  Seat: { readonly player: number; readonly token: string };
}

/** The POST routes. */
export const MOVES = {
  "/settings": {
    id: "changeSettings",
    who: "host",
    fields: requests.settingsBody,
    summary: "Change the settings, from the next round on",
  },
  "/players": { id: "join", who: "anyone", fields: requests.joinBody, summary: "A seat", answer: "Seat", status: 201 },
  "/players/{player}": {
    id: "changeSeat",
    who: "token",
    fields: requests.seatBody,
    summary: "Change a seat. A player may change their own `name`, and between rounds `lang` and `paper`",
  },
  "/players/{player}/remove": {
    id: "removePlayer",
    who: "host",
    fields: requests.viewQuery,
    summary: "Remove a player",
  },
  "/players/{player}/pass": {
    id: "passSeat",
    who: "host",
    fields: requests.viewQuery,
    summary: "A new token for a seat. The old one stops working",
    answer: "Seat",
  },
  "/rounds": {
    id: "startRound",
    who: "host",
    fields: requests.startBody,
    summary: "Start a round on `board`, on a board made for `goal`, or on a roll",
  },
  "/words": {
    id: "addWords",
    who: "token",
    fields: requests.wordsBody,
    summary: "Add words. Sending one again changes nothing",
  },
  "/end": {
    id: "endRound",
    who: "host",
    fields: requests.endBody,
    summary: "End the round. Its results show once every phone is `done`, or after 5 s",
  },
  "/rounds/{round}": {
    id: "amendRound",
    who: "host",
    fields: requests.amendBody,
    summary: "Accept words, or correct the board",
  },
  "/rounds/{round}/lists/{player}": {
    id: "correctList",
    who: "host",
    fields: requests.correctBody,
    summary: "Correct a revealed list, or enter one for a player who has none",
  },
  "/late": {
    id: "settleLateWords",
    who: "host",
    fields: requests.lateBody,
    summary: "Allow or drop all the late words that wait, and stop waiting for silent phones",
  },
  "/finish": {
    id: "finishGame",
    who: "host",
    fields: requests.gameBody,
    summary: "End the game now. The settings stay",
  },
  "/games": {
    id: "newGame",
    who: "host",
    fields: requests.gameBody,
    summary: "Start a new game with the same players, once no late word waits",
  },
} as const satisfies Record<string, Route>;

/** The GET routes. */
export const LOOKS = {
  "": {
    id: "viewTable",
    who: "anyone",
    fields: requests.viewQuery,
    summary: "The table, and with a token the caller's own words",
  },
  "/live": {
    id: "watchTable",
    who: "anyone",
    fields: requests.viewQuery,
    summary: "A WebSocket that is sent the view at once and after changes",
    status: 101,
  },
  "/rounds/{round}": {
    id: "viewRound",
    who: "anyone",
    fields: requests.roundQuery,
    summary: "Any round of the game",
    answer: "RoundView",
  },
} as const satisfies Record<string, Route>;

/** POST /api/tables itself. */
export const OPENING = {
  id: "openTable",
  who: "anyone",
  fields: requests.settingsBody,
  summary: "A new table",
  answer: "NewTable",
  status: 201,
} as const satisfies Route;

export type Move = keyof typeof MOVES;

/** `{ round: number; player: number }` for "/rounds/{round}/lists/{player}". */
type InPath<Path> = Path extends `${string}{${infer Name}}${infer Rest}`
  ? Record<Name, number> & InPath<Rest>
  : unknown;

type ReadonlyLists<Fields> = { [Name in keyof Fields]: ReadonlyList<Fields[Name]> };
type ReadonlyList<Value> = Value extends (infer Entry)[] ? readonly Entry[] : Value;

/** The numbers in a move's path, and its body. */
export type FieldsOf<Path extends Move> = InPath<Path> & ReadonlyLists<v.InferOutput<(typeof MOVES)[Path]["fields"]>>;

export type AnswerTo<Path extends Move> = (typeof MOVES)[Path] extends { answer: infer Name extends keyof Answers }
  ? Answers[Name]
  : TableView;

/**
 * Makes a move. It gives undefined if the move failed.
 * @example ask("/players/{player}", { player: 3, team: 2 })
 */
export type Ask = <Path extends Move>(path: Path, fields: FieldsOf<Path>) => Promise<AnswerTo<Path> | undefined>;
