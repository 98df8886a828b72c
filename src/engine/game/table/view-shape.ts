// The shape of what a table shows, but for its sheet's words. The view's types and the OpenAPI document come from it.
import * as v from "valibot";
import {
  about,
  count,
  goalEntryShape,
  integer,
  listShape,
  playerNumber,
  seatShape,
  settingsShape,
  termsShape,
  words,
} from "./shape.ts";
import { PHASES } from "./table.ts";

const lang = about("The player's language.", v.string());

export const playerViewShape = v.object({
  ...seatShape.entries,
  lang,
  count: about("How many words they have in the latest round.", count),
  total: integer,
  points: about("By round. Null for one that they sat out, or that is not scored yet.", v.array(v.nullable(integer))),
  awaited: about("The results wait for their list from paper.", v.boolean()),
  done: about("They have confirmed their words in the latest round, or have no list in it.", v.boolean()),
  silent: v.optional(about("The results came before their phone confirmed, so words may follow.", v.literal(true))),
  otherAlphabet: v.optional(about("Their language cannot be spelled with the table's tiles.", v.literal(true))),
});

export const listViewShape = v.object({
  ...v.pick(listShape, ["player", "team", "late", "points", "bonus"]).entries,
  lang,
});

export const goalViewShape = v.object({
  length: about("In letters.", count),
  ...v.partial(goalEntryShape).entries,
  foundBy: v.optional(v.array(playerNumber)),
});

const find = v.object({
  ...v.pick(goalEntryShape, ["word", "spellings"]).entries,
  lang: v.optional(v.string()),
  player: playerNumber,
});

export const togetherShape = v.object({
  target: about("How many words the table is to find: of the goal, if there is one.", count),
  found: about("How many it has.", count),
  finds: about("Each player's latest finds. None is offensive.", v.array(find)),
});

export const roundViewShape = v.object({
  round: about("From 1. It is 0 in the lobby.", count),
  board: v.nullable(v.string()),
  rows: count,
  columns: count,
  tiles: words,
  terms: v.optional(about("How this round is judged.", termsShape)),
  goal: v.optional(about("The words to find. Until the results, only `length` and `clue`.", v.array(goalViewShape))),
  together: v.optional(about("Present in a round that began with `teams: 1`.", togetherShape)),
  lists: v.optional(about("One for each of the sheet's players, once they are revealed.", v.array(listViewShape))),
  problem: v.optional(about("Why a revealed round has no sheet.", v.string())),
});

export const gameViewShape = v.object({
  game: about("From 1.", count),
  settings: settingsShape,
  phase: about("It stays `playing` after `endsAt`, until the results show.", v.picklist(PHASES)),
  endsAt: about("In milliseconds on the server's clock. Null with no time limit.", v.nullable(v.number())),
  players: v.array(playerViewShape),
  teams: about("Empty with no teams.", v.array(v.object({ team: count, total: integer }))),
  over: about("The game's last round has been played.", v.boolean()),
  champions: about(
    "Who won the game, once it is over, no late word waits and no phone is silent.",
    v.array(playerNumber),
  ),
  lateRounds: about("The rounds in which late words wait for the host.", v.array(count)),
});

export const liveViewShape = v.object({
  version: about("Of this format.", count),
  revision: about("Goes up with each change, so that a phone can drop a view that a newer one overtook.", count),
  code: v.string(),
  now: about("The server's clock.", v.number()),
  brief: v.optional(about("`sheet` and `lists` were left out for their size. Ask for the round.", v.literal(true))),
  words: v.optional(about("The caller's own in the latest round.", words)),
  late: v.optional(about("The caller's own that came late.", words)),
  found: v.optional(
    about(
      "Until the results: each word of `goal` that the caller or their team has, or null.",
      v.array(v.nullable(v.string())),
    ),
  ),
});
