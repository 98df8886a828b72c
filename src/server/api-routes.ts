import { Hono } from "hono";
import type * as v from "valibot";
import {
  answerCheck,
  answerDefine,
  answerHint,
  answerRoll,
  answerScore,
  answerSolve,
  listLanguages,
  withNotes,
} from "../api/answers.ts";
import type { DataStore } from "../api/data-store.ts";
import { type Fields, readerNamed, readFields } from "../api/fields.ts";
import { answerMake } from "../api/make.ts";
import {
  checkBody,
  checkQuery,
  defineQuery,
  hintBody,
  hintQuery,
  makeBody,
  rollQuery,
  scoreBody,
  solveBody,
  solveQuery,
} from "../api/requests.ts";
import { notesOnUnknown } from "../api/unknown-fields.ts";
import { readBody } from "./body.ts";
import type { AppContext, AppEnv } from "./env.ts";
import { cachedJson, problemResponse, uncachedJson } from "./respond.ts";

type RequestSchema = v.GenericSchema & { readonly entries: object };
type Respond<Schema extends RequestSchema> = (request: v.InferOutput<Schema>, store: DataStore) => Promise<object>;

// No middleware: Hono takes a faster path when a single handler matches.
export const apiRoutes = new Hono<AppEnv>()
  .get("/solve", fromQuery(solveQuery, answerSolve))
  .get("/hint", fromQuery(hintQuery, answerHint))
  .get("/check", fromQuery(checkQuery, answerCheck))
  .post("/solve", fromBody(solveBody, answerSolve))
  .post("/hint", fromBody(hintBody, answerHint))
  .post("/check", fromBody(checkBody, answerCheck))
  .post("/score", fromBody(scoreBody, answerScore))
  .post("/make", fromBody(makeBody, answerMake))
  .get("/define", fromQuery(defineQuery, answerDefine))
  .get("/board", async (c) => {
    const fields = c.req.query();
    const answer = await answerTo(fields, rollQuery, answerRoll, c.env.store);
    return fields.seed || fields.date ? cachedJson(c, answer) : uncachedJson(answer);
  })
  .get("/languages", (c) => cachedJson(c, listLanguages(c.env.store)))
  .get("/health", () => uncachedJson({ status: "ok" }));

async function answerTo<Schema extends RequestSchema>(
  fields: Fields,
  schema: Schema,
  respond: Respond<Schema>,
  store: DataStore,
) {
  return withNotes(await respond(readFields(schema, fields), store), ...notesOnUnknown(fields, schema.entries));
}

function fromQuery<Schema extends RequestSchema>(schema: Schema, respond: Respond<Schema>) {
  return async (c: AppContext) => cachedJson(c, await answerTo(c.req.query(), schema, respond, c.env.store));
}

/** The query's fields count too, unless the body has them. */
function fromBody<Schema extends RequestSchema>(schema: Schema, respond: Respond<Schema>) {
  return async (c: AppContext) => {
    const fields = { ...c.req.query(), ...(await readBody(c)) };
    try {
      return uncachedJson(await answerTo(fields, schema, respond, c.env.store));
    } catch (error) {
      return problemResponse(error, readerNamed(fields.ui));
    }
  };
}
