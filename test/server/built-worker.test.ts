// The bundle that a deploy uploads, with the real dictionaries, over real connections.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { buffer } from "node:stream/consumers";
import { afterAll, describe, expect, test } from "vitest";
import { readCatalog } from "../../scripts/build/catalog.ts";
import { drive } from "../../scripts/load/drive.ts";
import { isolateBytes, MOST_ISOLATE_BYTES } from "../../scripts/load/isolate-memory.ts";
import { createMix } from "../../scripts/load/mix.ts";
import { dictionaryAssets } from "../../src/api/data-store.ts";
import { apiRoutes } from "../../src/server/api-routes.ts";
import { tableRoutes } from "../../src/server/tables/routes.ts";
import { startServer } from "../support/server.ts";
import { contractOf } from "./open-api.ts";
import { BOARD } from "./sample-data.ts";

const server = await startServer({ inspectorPort: 0 });
afterAll(() => server.stop());

const catalog = readCatalog();
const exchangeAt = createMix(catalog, "test");
const exchanges = await Promise.all(Array.from({ length: 400 }, (_, index) => exchangeAt(index)));
const json = async (path) => (await fetch(server.url + path)).json();

test("solves the example board", async () => {
  const words = (await json("/api/solve?board=oeetspagjnelverc")).words.map(({ word }) => word);
  expect(words).toEqual(expect.arrayContaining(["cleaner", "pager", "so"]));
  expect(words).not.toContain("speak");
});

describe("under load", () => {
  async function faultsOf(exchanges) {
    const outcome = { statuses: new Map(), faults: [], resent: 0 };
    await drive(server.url, exchanges, outcome);
    return outcome.faults;
  }

  test("every answer is the library's", async () => {
    expect(await faultsOf(exchanges)).toEqual([]);
  });

  test("an answer that is not the library's would be noticed", async () => {
    const solve = exchanges.find(({ expected }) => expected.count > 1);
    const wrong = { ...solve, expected: { ...solve.expected, words: solve.expected.words.slice(1) } };
    expect(await faultsOf([wrong, { ...solve, status: 400 }])).toHaveLength(2);
  });
});

test("stays within 96 MB with every language and meaning in use", async () => {
  for (const lang of Object.keys(catalog.dictionaries)) {
    const { board } = await json(`/api/board?lang=${lang}`);
    expect((await json(`/api/solve?lang=${lang}&board=${encodeURIComponent(board)}`)).count).toBeGreaterThan(0);
  }
  const assets = [...dictionaryAssets(catalog), ...Object.values(catalog.meanings)];
  for (const { key, sha256 } of assets) {
    const bytes = await (await fetch(`${server.url}/data/${key}`)).arrayBuffer();
    expect(createHash("sha256").update(new Uint8Array(bytes)).digest("hex")).toBe(sha256);
  }
  const held = await isolateBytes(server.miniflare);
  expect(held).toBeGreaterThan(catalog.dictionaries.en.bytes);
  expect(held).toBeLessThan(MOST_ISOLATE_BYTES);
});

describe("on the wire", () => {
  async function exchange(path, options, body) {
    const sent = request(server.url + path, options);
    if (body !== undefined) sent.write(body);
    const [response] = await once(options.isUnfinished ? sent : sent.end(), "response");
    return { sent, response, bytes: await buffer(response) };
  }

  test("a dictionary is compressed", async () => {
    const { key, bytes } = catalog.dictionaries.en;
    const answer = await exchange(`/data/${key}`, { headers: { "Accept-Encoding": "gzip" } });
    expect(answer.response.headers["content-encoding"]).toBe("gzip");
    expect(answer.bytes.length).toBeLessThan(bytes * 0.9);
  });

  const large = "a".repeat(2_000_000);
  test.each([
    [413, "/api/solve", { "Content-Length": large.length }],
    [413, "/api/solve", { "Transfer-Encoding": "chunked" }],
    [405, "/api/board", { "Content-Length": large.length }],
  ])("the connection outlives a body that is refused with %i at %s, %j", async (status, path, headers) => {
    const agent = new Agent({ keepAlive: true, maxSockets: 1 });
    const refused = await exchange(path, { method: "POST", headers, agent }, large);
    const next = await exchange("/api/health", { agent });
    agent.destroy();
    expect([refused.response.statusCode, next.response.statusCode]).toEqual([status, 200]);
    expect(next.sent.socket).toBe(refused.sent.socket);
  });

  test("a body that is announced as too large is refused even if it never comes", async () => {
    const options = { method: "POST", headers: { "Content-Length": 1e9 }, isUnfinished: true };
    const { sent, response } = await exchange("/api/solve", options, "{");
    sent.destroy();
    expect(response.statusCode).toBe(413);
  });
});

describe("the OpenAPI document", async () => {
  const document = await json("/api/openapi.json");
  const contract = contractOf(document);

  test("can be kept, and read from any origin", async () => {
    const { headers } = await fetch(`${server.url}/api/openapi.json`);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/json",
      "cache-control": "public, max-age=3600",
      "access-control-allow-origin": "*",
    });
  });

  test("has every route", () => {
    const documented = Object.entries(document.paths).flatMap(([path, item]) =>
      Object.keys(item).map((method) => `${method.toUpperCase()} ${path}`),
    );
    const served = [
      ...apiRoutes.routes.map(({ method, path }) => `${method} /api${path}`),
      ...tableRoutes.routes.map(({ method, path }) =>
        method === "PUT" ? "POST /api/tables" : `${method} ${path.replace(/:(\w+)[^/]*/g, "{$1}")}`,
      ),
    ];
    expect(documented.sort()).toEqual(served.sort());
  });

  test("describes real answers", async () => {
    const others = [
      "/api/languages",
      "/api/health",
      "/api/board",
      "/api/define?word=dog&ui=fr",
      "/api/hint?board=qa-bc",
    ];
    const accept = { board: BOARD, players: [{ name: "A", words: "zz" }], accept: ["zz"] };
    for (const { method, path, body } of [
      ...exchanges.filter(({ status }) => status !== 404 && status !== 405),
      ...others.map((path) => ({ method: "GET", path })),
      { method: "POST", path: "/api/score", body: JSON.stringify(accept) },
    ]) {
      const response = await fetch(server.url + path, { method, body });
      contract.expectAnswer(method, path.split("?")[0], response, await response.json());
    }
  });

  test("describes a game at a table, which outlives a restart", async () => {
    const names = { round: 1, player: 0 };
    const call = async (method, path, token, fields) => {
      const address = `${server.url}/api/tables${path.replace(/\{(\w+)\}/g, (_, name) => names[name])}`;
      const headers = token && { Authorization: `Bearer ${token}` };
      const response = await fetch(address, { method, headers, body: JSON.stringify(fields) });
      const body = await response.json();
      contract.expectAnswer(method, `/api/tables${path}`, response, body);
      return body;
    };
    const { code, hostToken } = await call("POST", "", undefined, { teams: 1 });
    names.code = code;
    const { token } = await call("POST", "/{code}/players", undefined, { name: "Ann", lang: "sv" });
    expect((await call("POST", "/{code}/end", hostToken)).code).toBe("wrong-phase");
    await call("POST", "/{code}/rounds", hostToken, { board: BOARD, goal: [{ word: "lean", clue: "thin" }] });
    await call("POST", "/{code}/words", token, { round: 1, words: ["cleaner", "speak"], done: true });
    await server.restart();
    expect((await call("POST", "/{code}/end", hostToken)).players[0].total).toBe(7 + 3 - 1);
    await call("POST", "/{code}/players/{player}/pass", hostToken);
    expect((await call("GET", "/{code}/rounds/{round}")).unfound).toHaveLength(12);
  });

  test.each([
    [true, "GET", "/api/solve", { board: BOARD, rules: "big", min: 0, paths: true }],
    [false, "GET", "/api/solve", { board: BOARD, rules: "chess" }],
    [false, "GET", "/api/solve", { board: BOARD, min: -1 }],
    [false, "GET", "/api/hint", { board: BOARD, prefix: "a".repeat(513) }],
    [false, "GET", "/api/check", { board: BOARD }],
    [true, "GET", "/api/board", { size: 6 }],
    [false, "GET", "/api/board", { size: 7 }],
    [true, "POST", "/api/solve", { board: BOARD, dictionary: ["so"] }],
    [false, "POST", "/api/solve", { board: BOARD, dictionary: 1 }],
    [true, "POST", "/api/score", { board: BOARD, players: [{ name: "A", words: "so" }] }],
    [false, "POST", "/api/score", { board: BOARD, players: [] }],
  ])("agrees with the Worker (%s) on %s %s, case %#", async (isAllowed, method, path, fields) => {
    const response = await (method === "GET"
      ? fetch(`${server.url}${path}?${new URLSearchParams(fields)}`)
      : fetch(server.url + path, { method, body: JSON.stringify(fields) }));
    expect([contract.allowsRequest(method, path, fields), response.ok]).toEqual([isAllowed, isAllowed]);
  });
});
