import { HttpRefusal, type ProblemCode } from "../../api/problem.ts";
import { type TableFault, TableRefusal } from "../../engine/game/table/refusal.ts";
import { TABLE_FAULTS_TEXTS } from "../../texts/generated/table-faults.ts";
import type { Reader } from "../../texts/readers.ts";
import { problemResponse } from "../respond.ts";

const CODES: Readonly<Record<TableFault, ProblemCode>> = {
  noSuchTable: "not-found",
  noSuchPlayer: "not-found",
  wrongToken: "forbidden",
  hostOnly: "forbidden",
  playersOnly: "forbidden",
  locked: "forbidden",
  full: "table-full",
  tooManyScreens: "table-full",
  listFull: "too-large",
  tooManyRounds: "too-large",
  noSuchRound: "wrong-phase",
  notPlaying: "wrong-phase",
  stillPlaying: "wrong-phase",
  gameOver: "wrong-phase",
  earlierGame: "wrong-phase",
  notASocket: "bad-parameter",
};

/** Any error of a table's route as a problem document. */
export function tableProblem(error: unknown, reader: Reader): Response {
  if (!(error instanceof TableRefusal)) return problemResponse(error, reader);
  return problemResponse(new HttpRefusal(CODES[error.fault], () => TABLE_FAULTS_TEXTS[reader][error.fault]), reader);
}
