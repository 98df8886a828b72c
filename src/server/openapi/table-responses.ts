// What the routes of a table answer. Tests hold real answers to these.
import * as v from "valibot";
import { PHASES } from "../../engine/game/table/table.ts";
import { RULE_NAMES } from "../../engine/search/rules.ts";
import { about, integer, RESPONSES } from "./responses.ts";

const words = v.array(v.string());
const player = about("The player's number. It stays when others leave.", integer);
const token = about("Send it as `Authorization: Bearer …`.", v.string());

const terms = v.object({
  lang: v.string(),
  rules: v.picklist(RULE_NAMES),
  min: v.optional(integer),
  distinct: v.boolean(),
  strike: v.boolean(),
});

const RoundView = v.object({
  round: about("From 1. It is 0 in the lobby.", integer),
  board: v.nullable(v.string()),
  rows: integer,
  columns: integer,
  tiles: words,
  terms: v.optional(about("How this round is judged.", terms)),
  sheet: v.optional(about("What `/api/score` answers for the lists, once they are revealed.", RESPONSES.Sheet)),
  lists: v.optional(
    about(
      "For each of the sheet's players: late words, points that stand instead of the words', and extra points.",
      v.array(v.object({ player, late: words, points: v.nullable(integer), bonus: integer })),
    ),
  ),
  unfound: v.optional(about("The best words that nobody found.", RESPONSES.Solution.entries.words)),
  problem: v.optional(about("Why a revealed round has no sheet.", v.string())),
});

export const TABLE_RESPONSES = {
  NewTable: v.object({ code: v.string(), hostToken: token }),
  Seat: v.object({ player, token }),
  RoundView,
  TableView: v.object({
    version: about("Of this format.", integer),
    revision: about("Goes up with each change.", integer),
    code: v.string(),
    game: integer,
    phase: v.picklist(PHASES),
    ...RoundView.entries,
    endsAt: about("In milliseconds on the server's clock. Null with no time limit.", v.nullable(v.number())),
    now: v.number(),
    settings: v.object({ ...terms.entries, time: integer, rounds: integer, target: integer, locked: v.boolean() }),
    players: v.array(
      v.object({
        player,
        name: v.string(),
        count: about("Their words in the latest round.", integer),
        total: integer,
        points: about("By round.", v.array(v.nullable(integer))),
        paper: v.boolean(),
        awaited: about("The results wait for their list.", v.boolean()),
        min: integer,
        bonus: integer,
      }),
    ),
    champions: about("Who won the game, once it is over.", v.array(player)),
    lateRounds: about("The rounds in which late words wait for the host.", v.array(integer)),
    words: v.optional(about("The caller's own in the latest round.", words)),
    late: v.optional(about("The caller's own that came late.", words)),
  }),
};
