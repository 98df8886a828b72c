import { env } from "cloudflare:workers";
import type { Hono } from "hono";
import { readerNamed } from "../../api/fields.ts";
import { makeCode, readCode } from "../../engine/game/table/code.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import type { AppContext, AppEnv } from "../../server/env.ts";
import { tableProblem } from "../../server/tables/refusals.ts";
import { tableRoutes } from "../../server/tables/routes.ts";
import { isWithinLimit, tooManyRequests } from "../rate-limit.ts";

/** Adds the routes that hand each request about a table to that table's object. */
export function forwardTables(app: Hono<AppEnv>): void {
  app.post("/api/tables", openTable);
  for (const { method, path } of tableRoutes.routes) if (method !== "PUT") app.on(method, path, forward);
}

async function openTable({ req: { raw: request } }: AppContext): Promise<Response> {
  if (env.TABLE_LIMIT && !(await isWithinLimit(env.TABLE_LIMIT, request))) throw tooManyRequests();
  const code = makeCode((count) => crypto.getRandomValues(new Uint32Array(count)));
  const url = new URL(request.url);
  url.pathname += `/${code}`;
  return env.TABLES.getByName(code).fetch(url, { method: "PUT", headers: request.headers, body: request.body });
}

async function forward({ req }: AppContext): Promise<Response> {
  const code = readCode(req.param("code") ?? "");
  if (!code) return tableProblem(new TableRefusal("noSuchTable"), readerNamed(req.query("ui")));
  return env.TABLES.getByName(code).fetch(req.raw);
}
