// The page's wire against a real table, with sockets blocked and a clock that lets hours pass.
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { listen } from "../../src/pages/table/client/listening.ts";
import { sendOutbox } from "../../src/pages/table/client/sending.ts";
import { blankState, reduceTablePage } from "../../src/pages/table/state.ts";
import { LiveTable } from "../../src/server/tables/live-table.ts";
import { createStore } from "../../src/ui/store.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";

const CODE = "222333444";
const MINUTE = 60_000;

// The page remembers a `Retry-After`, so each test begins a day after the last.
let day = 0;
beforeEach(() => void vi.useFakeTimers({ now: ++day * 24 * 60 * MINUTE }));
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** A phone with a seat. `server.fault` answers in the table's place while it is set. */
function sitDown() {
  const rows = { list: () => [], put() {}, delete() {} };
  const live = new LiveTable(rows, { dictionary: async () => DICTIONARY });
  live.open(CODE, { time: 60 });
  const seat = live.join({ name: "Ann" });
  const server = { live, fault: undefined, requests: [], sockets: 0 };
  const events = new EventTarget();

  vi.stubGlobal("fetch", async (_address, { body }) => {
    server.requests.push(Date.now());
    if (server.fault) return server.fault;
    if (body) live.act({ type: "deliver", player: seat.player, ...JSON.parse(body) });
    const view = await live.view({ reader: "en", caller: seat.player });
    return { ok: true, json: async () => view };
  });
  vi.stubGlobal(
    "WebSocket",
    class extends EventTarget {
      static OPEN = 1;
      static CLOSED = 3;
      readyState = 3;
      number = ++server.sockets;
      close() {}
    },
  );
  vi.stubGlobal("document", { hidden: false, documentElement: { lang: "en" } });
  vi.stubGlobal("location", { origin: "http://127.0.0.1" });
  vi.stubGlobal("addEventListener", (type, listener) => events.addEventListener(type, listener));

  const { state, dispatch } = createStore(reduceTablePage, blankState());
  dispatch({ type: "visit", code: CODE });
  dispatch({ type: "keep", changes: { seat } });
  onTestFinished(listen({ state, dispatch }, CODE));
  sendOutbox({ state, dispatch });
  return { server, state, dispatch, tap: () => events.dispatchEvent(new Event("pointerdown")) };
}

const refusing = (status, headers) => ({
  ok: false,
  status,
  headers: new Headers(headers),
  json: () => Promise.reject(),
});
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

test("a forgotten screen stops after an hour and a few hundred requests, until it is touched", async () => {
  const { server, state, tap } = sitDown();
  await pass(61 * MINUTE);
  const sent = server.requests.length + server.sockets;
  expect([sent < 250, state.value.cutOffBy]).toEqual([true, "resting"]);
  await pass(10 * MINUTE);
  expect(server.requests.length + server.sockets).toBe(sent);
  tap();
  await pass(1);
  expect(state.value.isCutOff).toBe(false);
});

test("a 429 is called what it is, and nothing is sent until its time is over", async () => {
  const { server, state, dispatch } = sitDown();
  server.live.act({ type: "start", round: 1, board: BOARD });
  await pass(4000);
  server.fault = refusing(429, { "Retry-After": "20" });
  await pass(3500);
  const [refusedAt, before] = [server.requests.at(-1), server.requests.length + server.sockets];
  expect([state.value.isCutOff, state.value.cutOffBy]).toEqual([true, "limited"]);

  server.fault = undefined;
  dispatch({ type: "word", kind: "add", word: "lean" });
  await pass(refusedAt + 19_999 - Date.now());
  expect(server.requests.length + server.sockets).toBe(before);
  await pass(500);
  expect([state.value.isCutOff, server.live.table.rounds[0].lists[0].words]).toEqual([false, ["lean"]]);
});

test("a server that keeps failing is asked less and less", async () => {
  const { server } = sitDown();
  server.fault = refusing(500);
  await pass(30 * MINUTE);
  expect(server.requests.length).toBeLessThan(20);
});

test("a phone confirms its words as the time runs out, so the results do not wait for the grace", async () => {
  const { server, state, dispatch } = sitDown();
  server.live.act({ type: "start", round: 1, board: BOARD });
  await pass(MINUTE - 100);
  dispatch({ type: "word", kind: "add", word: "lean" });
  await pass(99);
  expect(state.value.view.phase).toBe("playing");
  await pass(100);
  expect(state.value.view).toMatchObject({ phase: "results", players: [{ total: 4, done: true }] });
});
