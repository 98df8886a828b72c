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
  oneLanguage: "forbidden",
  noSuchTeam: "bad-parameter",
  betweenRounds: "wrong-phase",
  lateWordsWait: "wrong-phase",
  tooBusy: "too-many-requests",
  unavailable: "table-unavailable",
  notASocket: "bad-parameter",
};

/** In seconds. A table's traffic is counted over 10, and a fault is over well within the grace after a round. */
const RETRY_AFTER: Readonly<Partial<Record<number, number>>> = { 429: 10, 503: 2 };

/** Any error of a table's route as a problem document. */
export function tableProblem(error: unknown, reader: Reader): Response {
  const refusal =
    error instanceof TableRefusal
      ? new HttpRefusal(CODES[error.fault], () => TABLE_FAULTS_TEXTS[reader][error.fault])
      : error;
  const response = problemResponse(refusal, reader);
  const seconds = RETRY_AFTER[response.status];
  if (seconds) response.headers.set("Retry-After", `${seconds}`);
  return response;
}
