import * as requests from "../../api/tables/requests.ts";
import type { Operation } from "./operations.ts";

/** The fields that only tables take, and those that mean something else there. */
const fields: NonNullable<Operation["fields"]> = {
  time: { description: "A round's length in seconds, or 0 for no limit.", default: 180 },
  rounds: { description: "The game ends after this many rounds. 0 for no such end.", default: 0 },
  target: {
    description: "The game ends with the round in which someone has this total. 0 for no such end.",
    default: 0,
  },
  locked: { description: "Only the host can seat new players.", default: false },
  name: { description: "A name that is taken gets a number." },
  paper: { description: "The player writes on paper. The results wait until their list is `done`.", default: false },
  key: { description: "Any random text. Joining again with the same one gives the same seat and token." },
  bonus: { description: "Points added to each of the player's rounds." },
  round: { description: "The round that is meant, from 1. Naming it makes the request safe to repeat." },
  game: { description: "The game that is meant, from 1. Naming it makes the request safe to repeat." },
  words: { description: "An array, or a list as it was typed." },
  remove: { description: "Words to take back, until the results are out." },
  done: { description: "The list from paper is complete." },
  player: { description: "Lets the host send words for this player." },
  wait: { description: "Stop the sand, but let the results wait for lists on paper.", default: false },
  reject: { description: "Accepted words that are to count no longer." },
  points: { description: "Stands instead of the words' points, until `words` is given again." },
  late: { description: "What becomes of the words that came more than 5 s after the end." },
};

function post(id: string, path: string, summary: string, request: Operation["request"] & {}, more = {}): Operation {
  const problems = [400, 403, 404, 409, 413, 422, 429, 503];
  const shared = { method: "post", response: "TableView", token: "required", problems, fields } as const;
  return { id, path: `/api/tables${path}`, summary, request, ...shared, ...more };
}

function get(id: string, path: string, summary: string, more = {}): Operation {
  const shared = { method: "get", token: "optional", problems: [400, 403, 404, 409, 429] };
  return post(id, path, summary, requests.viewQuery, { ...shared, ...more });
}

const seatFields = { ...fields, min: { description: "The player's own shortest word. 0 for the table's." } };

export const TABLE_OPERATIONS: readonly Operation[] = [
  post("openTable", "", "A new table", requests.tableBody, { status: 201, response: "NewTable", token: undefined }),
  get("viewTable", "/{code}", "The table, and with a token the caller's own words"),
  get("watchTable", "/{code}/live", "A WebSocket that is sent the view at once and after changes", { status: 101 }),
  post("changeSettings", "/{code}/settings", "Host: change the settings, from the next round on", requests.tableBody),
  post("join", "/{code}/players", "A seat", requests.joinBody, { status: 201, response: "Seat", token: "optional" }),
  post("changeSeat", "/{code}/players/{player}", "Change a seat. `min` and `bonus` are the host's", requests.seatBody, {
    fields: seatFields,
  }),
  post("removePlayer", "/{code}/players/{player}/remove", "Host: remove a player", requests.viewQuery),
  post("startRound", "/{code}/rounds", "Host: start a round on `board`, or on a roll", requests.startBody),
  post("addWords", "/{code}/words", "Player: add words. Sending one again changes nothing", requests.wordsBody),
  post("endRound", "/{code}/end", "Host: end the round", requests.endBody),
  get("viewRound", "/{code}/rounds/{round}", "Any round of the game", { response: "RoundView" }),
  post("amendRound", "/{code}/rounds/{round}", "Host: accept words, or correct the board", requests.amendBody),
  post("correctList", "/{code}/rounds/{round}/lists/{player}", "Host: correct a revealed list", requests.correctBody),
  post("newGame", "/{code}/games", "Host: start a new game with the same players", requests.newGameBody),
];
