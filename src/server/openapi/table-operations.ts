import { LOOKS, MOVES, OPENING, type Route } from "../../api/tables/moves.ts";
import type { Operation } from "./operations.ts";

/** The fields that only tables take, and those that mean something else there. */
const fields: NonNullable<Operation["fields"]> = {
  time: { description: "A round's length in seconds, or 0 for no limit.", default: 180 },
  rounds: { description: "The game ends after this many rounds. 0 for no such end.", default: 0 },
  target: {
    description: "The game ends with the round in which a player or team has this total. 0 for no such end.",
    default: 0,
  },
  locked: { description: "Only the host can seat new players.", default: false },
  mixed: { description: "A player may have another language than the table's.", default: true },
  teams: { description: "How many teams players are dealt to, in turn. With 1, everybody plays together.", default: 0 },
  team: { description: "The player's team, from 1. Only the host can set it." },
  nudges: {
    description: "The page offers this player nudges, and `/rounds/N` tells them the words of a goal.",
    default: false,
  },
  brief: { description: "A view that would pass 20 KB comes without `sheet` and `lists`.", default: false },
  masked: { description: "Mask offensive entries for the host too, as for a projector.", default: false },
  goal: { description: "The words to find: words, or `{word, clue, written}`. Each is valid, and earns five bonuses." },
  add: { description: "Words to put in the list." },
  name: { description: "A name that is taken gets a number." },
  paper: { description: "The player writes on paper. The results wait until their list is `done`.", default: false },
  key: { description: "Any random text. Joining again with the same one gives the same seat and token." },
  bonus: { description: "Points added to each of the player's rounds." },
  round: { description: "The round that is meant, from 1. Naming it makes the request safe to repeat." },
  game: { description: "The game that is meant, from 1. Naming it makes the request safe to repeat in a later game." },
  words: { description: "An array, or a list as it was typed." },
  remove: { description: "Words to take out. A player can do so until the results." },
  done: { description: "The list is complete, so the results need not wait for it." },
  confirms: {
    description:
      "A promise to send `done` after every round. Until it comes, the player is `silent` and nobody has won.",
    default: false,
  },
  player: { description: "Lets the host send words for this player." },
  wait: { description: "Stop the sand, but let the results wait for lists on paper.", default: false },
  reject: { description: "Accepted words that are to count no longer." },
  points: { description: "Stands instead of the words' points, until `words` is given again." },
  late: { description: "What becomes of the words that came after the results, or over 5 s after the end." },
};

const ofSeat = {
  lang: { description: "The player's own language, from `/api/languages`. By default, the table's." },
  min: { description: "The player's own shortest word. 0 for the table's." },
};

/** By the operation's id: the fields that mean something else there. */
const OWN_FIELDS: Readonly<Record<string, Operation["fields"]>> = {
  join: ofSeat,
  changeSeat: ofSeat,
  startRound: {
    strike: { description: "Strike shared words. By default as the settings say, but not with a `goal`." },
  },
  viewRound: { player: { description: "The sheet is to hold only this player's words." } },
  settleLateWords: { wait: { description: "Go on waiting for the phones that are `silent`.", default: false } },
  newGame: { game: { description: "The number of the new game. Naming it makes the request safe to repeat." } },
};

function describe(method: Operation["method"], path: string, route: Route): Operation {
  const { id, who, summary, answer = "TableView", status } = route;
  return {
    id,
    method,
    path: `/api/tables${path}`,
    summary: who === "host" ? `Host: ${summary}` : summary,
    request: route.fields,
    response: answer,
    ...(status && { status }),
    ...(route !== OPENING && { token: who === "anyone" ? "optional" : "required" }),
    problems: method === "get" ? [400, 403, 404, 409, 429, 503] : [400, 403, 404, 409, 413, 422, 429, 503],
    fields: { ...fields, ...OWN_FIELDS[id] },
  };
}

export const TABLE_OPERATIONS: readonly Operation[] = [
  describe("post", "", OPENING),
  ...Object.entries(LOOKS).map(([path, look]) => describe("get", `/{code}${path}`, look)),
  ...Object.entries(MOVES).map(([path, move]) => describe("post", `/{code}${path}`, move)),
];
