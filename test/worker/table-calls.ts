import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { beforeEach, expect, vi } from "vitest";
import { GRACE_MS } from "../../src/engine/game/table/limits.ts";
import { store } from "../../src/worker/store.ts";
import { BOARD, DICTIONARIES } from "../server/sample-data.ts";
import { json, send } from "./harness.ts";

/** Each file calls it, since this module is loaded only once. */
export function useDictionaries(dictionaries = DICTIONARIES) {
  beforeEach(() => {
    // The clock stands still, so that a busy machine cannot use up a round's grace.
    letPass(0);
    vi.spyOn(store, "dictionary").mockImplementation(async (lang) => dictionaries[lang]);
  });
}

export const alarmOf = (table) => runInDurableObject(table.object(), (_, { storage }) => storage.getAlarm());
export const keysOf = (table) =>
  runInDurableObject(table.object(), (_, { storage }) => [...storage.kv.list()].map(([key]) => key));
export const totals = ({ players }) => players.map(({ total }) => total);

export async function statusOf(response) {
  const { status, code } = await json(response);
  return `${status} ${code}`;
}

export function call(path, token, body, address) {
  const headers = {
    ...(token && { Authorization: `Bearer ${token}` }),
    ...(address && { "CF-Connecting-IP": address }),
  };
  return send(`/api/tables${path}`, { headers, ...(body && { method: "POST", body: JSON.stringify(body) }) });
}

/** A table with these players, each a name or the body that joins. Its functions give the answer's JSON. */
export async function openTable(settings = {}, names = ["Ann", "Bo"]) {
  const { code, hostToken } = await json(call("", undefined, settings));
  const tokens = [];
  for (const name of names)
    tokens.push((await json(call(`/${code}/players`, undefined, typeof name === "string" ? { name } : name))).token);
  const host = (path, body = {}) => json(call(`/${code}${path}`, hostToken, body));
  return {
    code,
    hostToken,
    tokens,
    host,
    object: () => env.TABLES.getByName(code),
    view: (token, query = "") => json(call(`/${code}${query}`, token)),
    start: () => host("/rounds", { board: BOARD }),
    /** Ends the round, and lets the grace pass. */
    async end() {
      await host("/end");
      letPass(GRACE_MS);
      return json(call(`/${code}`));
    },
    say: (player, words, more) => json(call(`/${code}/words`, tokens[player], { round: 1, words, ...more })),
  };
}

/** The views that a WebSocket is sent. */
export async function watch(code, query = "") {
  const { webSocket } = await send(`/api/tables/${code}/live${query}`, { headers: { Upgrade: "websocket" } });
  const screen = {
    webSocket,
    views: [],
    isClosed: false,
    latest: () => expect.poll(() => screen.views.at(-1), { interval: 5 }),
  };
  webSocket.addEventListener(
    "message",
    ({ data }) => void screen.views.push(data === "pong" ? data : JSON.parse(data)),
  );
  webSocket.addEventListener("close", () => void Object.assign(screen, { isClosed: true }));
  webSocket.accept();
  return screen;
}

/** Moves the clock that the Worker and its tables read. */
export function letPass(ms) {
  const now = Date.now() + ms;
  vi.spyOn(Date, "now").mockReturnValue(now);
}
