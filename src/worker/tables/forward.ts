import { env } from "cloudflare:workers";
import type { Hono } from "hono";
import { readerNamed } from "../../api/fields.ts";
import { makeCode, readCode } from "../../engine/game/table/code.ts";
import { TableRefusal } from "../../engine/game/table/refusal.ts";
import type { AppContext, AppEnv } from "../../server/env.ts";
import { tableProblem } from "../../server/tables/refusals.ts";
import { tableRoutes } from "../../server/tables/routes.ts";
import { isWithinLimit, networkOf, tooManyRequests } from "../rate-limit.ts";
import { Guessers } from "./guessers.ts";

const guessers = new Guessers();

/** Adds the routes that hand each request about a table to that table's object. */
export function forwardTables(app: Hono<AppEnv>): void {
  app.post("/api/tables", openTable);
  for (const { method, path } of tableRoutes.routes) if (method !== "PUT") app.on(method, path, forward);
}

async function openTable(c: AppContext): Promise<Response> {
  const { raw: request } = c.req;
  const network = networkOf(request);
  if (!(await isWithinLimit(env.TABLE_LIMIT, network))) throw tooManyRequests();
  const code = makeCode((count) => crypto.getRandomValues(new Uint32Array(count)));
  const url = new URL(request.url);
  url.pathname += `/${code}`;
  if (network) guessers.noteKnown(network, code);
  return askTable(c, code, new Request(url, { method: "PUT", headers: request.headers, body: request.body }));
}

/** A school has one address for many tables, so traffic counts against its table, and only wrong codes against the address. */
async function forward(c: AppContext): Promise<Response> {
  const code = readCode(c.req.param("code") ?? "");
  if (!code) return refuse(c, "noSuchTable");
  const network = networkOf(c.req.raw);
  if (network && guessers.isBarred(network, code)) throw tooManyRequests();
  if (!(await isWithinLimit(env.TABLE_TRAFFIC_LIMIT, network && code))) return refuse(c, "tooBusy");

  const response = await askTable(c, code, c.req.raw);
  if (!network || response.status >= 500) return response;
  if (response.status !== 404) guessers.noteKnown(network, code);
  else if (!(await isWithinLimit(env.WRONG_CODE_LIMIT, network))) guessers.bar(network);
  return response;
}

/** An object throws when it is overloaded, restarted by a deploy or cut off from its storage. All of these pass. */
async function askTable(c: AppContext, code: string, request: Request): Promise<Response> {
  try {
    return await env.TABLES.getByName(code).fetch(request);
  } catch (error) {
    console.error(`A table did not answer: ${error}`);
    return refuse(c, "unavailable");
  }
}

function refuse({ req }: AppContext, fault: TableRefusal["fault"]): Response {
  return tableProblem(new TableRefusal(fault), readerNamed(req.query("ui")));
}
