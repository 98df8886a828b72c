import { type Context, Hono } from "hono";
import type * as v from "valibot";
import type { DataStore } from "../../api/data-store.ts";
import { type Fields, readerNamed, readFields } from "../../api/fields.ts";
import { LOOKS, MOVES, type Move, OPENING, type Route, type Who } from "../../api/tables/moves.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import { readBody } from "../body.ts";
import { uncachedJson } from "../respond.ts";
import { HANDLERS, open, type Visit } from "./handlers.ts";
import type { LiveTable } from "./live-table.ts";
import { tableProblem } from "./refusals.ts";
import { BRIEF_BYTES, type Viewer } from "./showing.ts";

export interface TableHost {
  readonly live: LiveTable;
  readonly store: DataStore;
  /** Opens a WebSocket that is sent the view. */
  watch(viewer: Viewer): Promise<Response>;
}

type TableContext = Context<{ Bindings: TableHost }>;
type Work<Request> = (request: Request, visit: Visit, viewer: Viewer, c: TableContext) => Promise<Response>;

const LOOKING: { readonly [Path in keyof typeof LOOKS]: Work<v.InferOutput<(typeof LOOKS)[Path]["fields"]>> } = {
  "": async (_, { live }, viewer) => uncachedJson(await live.view(viewer)),
  async "/live"(_request, _visit, viewer, c) {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") throw new TableRefusal("notASocket");
    return c.env.watch(viewer);
  },
  "/rounds/{round}": async ({ player }, { live, path }, viewer) =>
    uncachedJson(await live.viewRound(path.round, viewer, player)),
};

/** The routes of one table. They run where the table is kept. Only the Worker sends PUT, with the code that it drew. */
export const tableRoutes = new Hono<{ Bindings: TableHost }>().basePath("/api/tables/:code");

add("PUT", "", OPENING, async (body, visit) => uncachedJson(open(body, visit), OPENING.status));
for (const [path, look] of Object.entries(LOOKS)) add("GET", path, look, LOOKING[path as keyof typeof LOOKS]);
for (const [path, move] of Object.entries<Route>(MOVES)) {
  add("POST", path, move, async (body, visit, viewer) => {
    const answer = await HANDLERS[path as Move](body, visit);
    return uncachedJson(answer ?? (await visit.live.view(viewer)), move.status);
  });
}

/** A wrong code is named before a wrong token, and both before a wrong field. */
function add(method: string, pattern: string, { who, fields: schema }: Route, work: Work<never>): void {
  tableRoutes.on(method, pattern.replace(/\{(\w+)\}/g, ":$1{[0-9]+}") || "/", async (c: TableContext) => {
    const { live, store } = c.env;
    let fields: Fields = c.req.query();
    try {
      if (hasBody(c.req.raw)) fields = { ...fields, ...(await readBody(c)) };
      const caller = method === "PUT" ? undefined : admit(who, live, c.req.header("Authorization"));
      const { code = "", round, player } = c.req.param() as Record<string, string | undefined>;
      const path = { code, round: Number(round), player: Number(player) };
      const request = readFields(schema, fields) as { brief?: boolean; masked?: boolean };
      const mostBytes = request.brief ? BRIEF_BYTES : undefined;
      const viewer = {
        reader: readerNamed(fields.ui),
        caller,
        mostBytes,
        isUnmasked: caller === "host" && !request.masked,
      };
      // The types of `HANDLERS` and `LOOKING` hold each one to the schema of its own route.
      return await work(request as never, { live, store, caller, path }, viewer, c);
    } catch (error) {
      return tableProblem(error, readerNamed(fields.ui));
    }
  });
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
