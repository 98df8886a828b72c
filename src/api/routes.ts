// Each route's schema with its answer. The server and the device both answer from these tables.
import type * as v from "valibot";
import { answerCheck, answerDefine, answerHint, answerRoll, answerScore, answerSolve, withNotes } from "./answers.ts";
import type { DataStore } from "./data-store.ts";
import { type Fields, readerNamed, readFields } from "./fields.ts";
import { answerMake } from "./make.ts";
import { answerNudge } from "./nudge.ts";
import {
  checkBody,
  checkQuery,
  defineQuery,
  hintBody,
  hintQuery,
  makeBody,
  nudgeQuery,
  rollQuery,
  scoreBody,
  solveBody,
  solveQuery,
} from "./requests.ts";
import { notesOnUnknown } from "./unknown-fields.ts";

export type Route = (fields: Fields, store: DataStore) => Promise<object>;

function route<Schema extends v.GenericSchema & { readonly entries: object }>(
  schema: Schema,
  answer: (request: v.InferOutput<Schema>, store: DataStore) => Promise<object>,
): Route {
  return async (fields, store) => {
    const notes = notesOnUnknown(fields, schema.entries, store.texts(readerNamed(fields.ui)));
    return withNotes(await answer(readFields(schema, fields), store), ...notes);
  };
}

/** By the name that follows `/api/`. */
export const GET_ROUTES: Readonly<Record<string, Route>> = {
  solve: route(solveQuery, answerSolve),
  hint: route(hintQuery, answerHint),
  nudge: route(nudgeQuery, answerNudge),
  check: route(checkQuery, answerCheck),
  define: route(defineQuery, answerDefine),
  board: route(rollQuery, answerRoll),
};

/** A function, so that the device, which takes no POST, carries none of their code. */
export const postRoutes = (): Readonly<Record<string, Route>> => ({
  solve: route(solveBody, answerSolve),
  hint: route(hintBody, answerHint),
  check: route(checkBody, answerCheck),
  score: route(scoreBody, answerScore),
  make: route(makeBody, answerMake),
});
