import { Hono } from "hono";
import type * as v from "valibot";
import type { AppContext, AppEnv } from "../env.ts";
import { readerNamed, readFields } from "../fields.ts";
import { cachedJson, problemResponse, uncachedJson } from "../respond.ts";
import type { Store } from "../store.ts";
import {
  answerCheck,
  answerDefine,
  answerHint,
  answerRoll,
  answerScore,
  answerSolve,
  listLanguages,
} from "./answers.ts";
import { readBody } from "./body.ts";
import { answerMake } from "./make.ts";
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
} from "./requests.ts";

type Answer<Schema extends v.GenericSchema> = (request: v.InferOutput<Schema>, store: Store) => Promise<unknown>;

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
    const request = readFields(rollQuery, c.req.query());
    const answer = await answerRoll(request, c.env.store);
    return (request.seed ?? request.date) === undefined ? uncachedJson(answer) : cachedJson(c, answer);
  })
  .get("/languages", (c) => cachedJson(c, listLanguages(c.env.store)))
  .get("/health", () => uncachedJson({ status: "ok" }));

function fromQuery<Schema extends v.GenericSchema>(schema: Schema, answer: Answer<Schema>) {
  return async (c: AppContext) => cachedJson(c, await answer(readFields(schema, c.req.query()), c.env.store));
}

/** The query's fields count too, unless the body has them. */
function fromBody<Schema extends v.GenericSchema>(schema: Schema, answer: Answer<Schema>) {
  return async (c: AppContext) => {
    const fields = { ...c.req.query(), ...(await readBody(c.req.raw)) };
    try {
      return uncachedJson(await answer(readFields(schema, fields), c.env.store));
    } catch (error) {
      return problemResponse(error, readerNamed(fields.ui));
    }
  };
}
