// What the routes of a table answer: the engine's shapes, with the sheet. Tests hold real answers to these.
import * as v from "valibot";
import type { Answers } from "../../api/tables/moves.ts";
import { about, playerNumber } from "../../engine/game/table/shape.ts";
import { gameViewShape, liveViewShape, roundViewShape } from "../../engine/game/table/view-shape.ts";
import { RESPONSES, sheetWords } from "./responses.ts";

const token = about("Send it as `Authorization: Bearer …`.", v.string());

const RoundView = v.object({
  ...roundViewShape.entries,
  sheet: v.optional(
    about(
      "What `/api/score` answers for the lists, once they are revealed. Only its player and the host see an offensive entry.",
      RESPONSES.Sheet,
    ),
  ),
  unfound: v.optional(about("The best words that nobody found.", RESPONSES.Solution.entries.words)),
});

export const TABLE_RESPONSES = {
  NewTable: v.object({ code: v.string(), hostToken: token }),
  Seat: v.object({ player: playerNumber, token }),
  RoundView,
  TableView: v.object({
    ...liveViewShape.entries,
    ...gameViewShape.entries,
    ...RoundView.entries,
    verdicts: v.optional(about("On the caller's own `words`, while the table plays together.", sheetWords)),
  }),
} satisfies Record<keyof Answers, v.GenericSchema>;
