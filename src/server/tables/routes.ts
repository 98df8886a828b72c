import { type Context, Hono } from "hono";
import type * as v from "valibot";
import type { DataStore } from "../../api/data-store.ts";
import { type Fields, readerNamed, readFields } from "../../api/fields.ts";
import * as requests from "../../api/tables/requests.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import type { Reader } from "../../texts/readers.ts";
import { readBody } from "../body.ts";
import { uncachedJson } from "../respond.ts";
import type { LiveTable } from "./live-table.ts";
import * as moves from "./moves.ts";
import { tableProblem } from "./refusals.ts";

export interface TableHost {
  readonly live: LiveTable;
  readonly store: DataStore;
  /** Opens a WebSocket that is sent the view in this reader's language. */
  watch(reader: Reader): Promise<Response>;
}

type TableContext = Context<{ Bindings: TableHost }>;
type Who = "anyone" | "token" | "host";
type Work<Schema extends v.GenericSchema, Result> = (
  request: v.InferOutput<Schema>,
  visit: moves.Visit,
  reader: Reader,
) => Result | Promise<Result>;

const PLAYER = ":player{[0-9]+}";
const ROUND = ":round{[0-9]+}";

/** The routes of one table. They run where the table is kept. Only the Worker sends PUT, with the code that it drew. */
export const tableRoutes = new Hono<{ Bindings: TableHost }>()
  .basePath("/api/tables/:code")
  .put(
    "/",
    route("anyone", requests.tableBody, (body, visit) => created(moves.open(body, visit))),
  )
  .get(
    "/",
    move("anyone", requests.viewQuery, () => {}),
  )
  .get("/live", (c) => route("anyone", requests.viewQuery, (_body, _visit, reader) => watch(c, reader))(c))
  .post("/settings", move("host", requests.tableBody, moves.changeSettings))
  .post(
    "/players",
    route("anyone", requests.joinBody, (body, visit) => created(moves.join(body, visit))),
  )
  .post(`/players/${PLAYER}`, move("token", requests.seatBody, moves.changeSeat))
  .post(`/players/${PLAYER}/remove`, move("host", requests.viewQuery, moves.removePlayer))
  .post("/rounds", move("host", requests.startBody, moves.startRound))
  .post("/words", move("token", requests.wordsBody, moves.deliverWords))
  .post("/end", move("host", requests.endBody, moves.endRound))
  .get(`/rounds/${ROUND}`, route("anyone", requests.viewQuery, showRound))
  .post(`/rounds/${ROUND}`, move("host", requests.amendBody, moves.amendRound))
  .post(`/rounds/${ROUND}/lists/${PLAYER}`, move("host", requests.correctBody, moves.correctList))
  .post("/games", move("host", requests.newGameBody, moves.newGame));

function created(answer: unknown): Response {
  return uncachedJson(answer, 201);
}

function watch(c: TableContext, reader: Reader): Promise<Response> {
  if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw new TableRefusal("notASocket");
  return c.env.watch(reader);
}

async function showRound(_: unknown, { live, path }: moves.Visit, reader: Reader): Promise<Response> {
  return uncachedJson(await live.viewRound(path.round, reader));
}

/** A route that answers with the view. */
function move<Schema extends v.GenericSchema>(who: Who, schema: Schema, work: Work<Schema, void>) {
  return route(who, schema, async (request, visit, reader) => {
    await work(request, visit, reader);
    return uncachedJson(await visit.live.view(reader, visit.caller));
  });
}

/** A wrong code is named before a wrong token, and both before a wrong field. */
function route<Schema extends v.GenericSchema>(who: Who, schema: Schema, work: Work<Schema, Response>) {
  return async (c: TableContext): Promise<Response> => {
    const { live, store } = c.env;
    let fields: Fields = c.req.query();
    try {
      if (hasBody(c.req.raw)) fields = { ...fields, ...(await readBody(c)) };
      const caller = c.req.method === "PUT" ? undefined : admit(who, live, c.req.header("Authorization"));
      const { code = "", round, player } = c.req.param() as Record<string, string | undefined>;
      const path = { code, round: Number(round), player: Number(player) };
      return await work(readFields(schema, fields), { live, store, caller, path }, readerNamed(fields.ui));
    } catch (error) {
      return tableProblem(error, readerNamed(fields.ui));
    }
  };
}

function hasBody({ body, headers }: Request): boolean {
  return body !== null && headers.get("Content-Length") !== "0";
}

/** Finds who is calling, and brings the table up to now for them. */
function admit(who: Who, live: LiveTable, authorization: string | undefined) {
  const caller = live.callerWith(authorization?.replace(/^Bearer\s+/i, ""));
  if (who !== "anyone" && caller === undefined) throw new TableRefusal("wrongToken");
  if (who === "host" && caller !== "host") throw new TableRefusal("hostOnly");
  live.act({ type: "tick" });
  return caller;
}
