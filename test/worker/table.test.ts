import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { HttpRefusal } from "../../src/api/problem.ts";
import { openApiDocument } from "../../src/server/openapi/document.ts";
import { store } from "../../src/worker/store.ts";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send } from "./harness.ts";
import { call, letPass, openTable, watch } from "./table-calls.ts";

const DAY = 24 * 60 * 60 * 1000;
const totals = ({ players }) => players.map(({ total }) => total);
const alarmOf = (table) => runInDurableObject(table.object(), (_, { storage }) => storage.getAlarm());
const keysOf = (table) =>
  runInDurableObject(table.object(), (_, { storage }) => [...storage.kv.list()].map(([key]) => key));

describe("a game", () => {
  test("hides words until the results, which are those of /api/score", async () => {
    const table = await openTable({ rules: "classic" });
    expect(await table.view()).toMatchObject({ version: 1, phase: "lobby", round: 0, board: null, endsAt: null });
    const { endsAt, now } = await table.start();
    expect(Math.round((endsAt - now) / 1000)).toBe(180);

    await table.say(0, ["pager", "Lean"]);
    expect((await table.say(0, ["lean", "speak"])).words).toEqual(["pager", "Lean", "speak"]);
    await table.say(1, "1. lean 2. cleaner");
    for (const token of [undefined, table.hostToken]) {
      const view = await table.view(token);
      expect(view.players).toMatchObject([{ name: "Ann", count: 3, total: 0 }, { count: 2 }]);
      expect(JSON.stringify([view, await table.view(token, "/rounds/1")])).not.toMatch(/pager|lean/i);
    }

    const view = await table.host("/end");
    const players = [
      { name: "Ann", words: ["pager", "Lean", "speak"] },
      { name: "Bo", words: ["lean", "cleaner"] },
    ];
    expect(view.sheet).toEqual(await json(post("/api/score", { board: BOARD, rules: "classic", players })));
    expect([view.phase, totals(view), view.unfound[0].word]).toEqual(["results", [2, 5], "clean"]);
  });

  test("ends on the server's clock, and tells every socket in its own language", async () => {
    const table = await openTable({ time: 60 });
    const [english, french] = [await watch(table.code), await watch(table.code, "?ui=fr")];
    await english.latest().toMatchObject({ phase: "lobby" });
    const { endsAt } = await table.start();
    expect(await alarmOf(table)).toBe(endsAt);
    letPass(1000);
    await table.say(0, ["speak"]);
    await english.latest().toMatchObject({ players: [{ count: 1 }, { count: 0 }] });
    expect(english.views.at(-1).words).toBeUndefined();

    letPass(60_000);
    await runDurableObjectAlarm(table.object());
    const saying = (text) => ({ sheet: { players: [{ words: [{ message: expect.stringContaining(text) }] }, {}] } });
    await english.latest().toMatchObject(saying("no K"));
    await french.latest().toMatchObject(saying("pas de K"));

    english.webSocket.send("ping");
    await english.latest().toBe("pong");
    french.webSocket.close();
    await expect.poll(() => french.isClosed).toBe(true);
  });

  test("counts words for five seconds after the end, and keeps later ones for the host", async () => {
    const table = await openTable();
    await table.start();
    await table.host("/end");
    expect(totals(await table.say(0, ["pager"]))).toEqual([5, 0]);
    letPass(5001);
    await table.start();
    expect(await table.say(1, ["open"])).toMatchObject({ lateRounds: [1], players: [{ total: 5 }, { total: 0 }] });
    expect((await table.view(undefined, "/rounds/1")).lists[1].late).toEqual(["open"]);
    expect(await table.host("/rounds/1/lists/1", { late: "allow" })).toMatchObject({
      lateRounds: [],
      players: [{ total: 5 }, { total: 4 }],
    });
  });

  test("lets the host enter a list from paper, allow a word, and correct a list and the board", async () => {
    const table = await openTable({}, ["Ann"]);
    const { player } = await table.host("/players", { name: "Gran", paper: true });
    await table.start();
    await table.say(0, ["nep"]);
    expect((await table.host("/end", { wait: true })).players).toMatchObject([{ awaited: false }, { awaited: true }]);
    letPass(60_000);
    expect(totals(await table.host("/words", { round: 1, player, words: "a) open", done: true }))).toEqual([-1, 4]);
    expect(totals(await table.host("/rounds/1", { accept: ["nep"] }))).toEqual([3, 4]);
    expect(totals(await table.host("/rounds/1", { reject: ["nep"] }))).toEqual([-1, 4]);
    expect(totals(await table.host("/rounds/1/lists/0", { points: 12 }))).toEqual([12, 4]);
    expect(totals(await table.host("/rounds/1/lists/0", { words: ["team"] }))).toEqual([-1, 4]);
    expect(totals(await table.host("/rounds/1", { board: "TEAM-OPEN" }))).toEqual([4, 4]);
  });

  test("has a champion, a handicap, and then a new game", async () => {
    const table = await openTable({ rules: "classic", rounds: 1 });
    await table.host("/players/1", { min: 2, bonus: 3 });
    expect((await table.host("/rounds", { size: 5 })).tiles).toHaveLength(25);
    await table.host("/rounds/1", { board: BOARD });
    for (const player of [0, 1]) await table.say(player, ["so"]);
    expect(await table.host("/end")).toMatchObject({ champions: [1], players: [{ total: 0 }, { total: 4 }] });
    expect((await table.start()).detail).toMatch(/game is over/);
    for (let repeat = 0; repeat < 2; repeat++) {
      expect(await table.host("/games", { game: 2 })).toMatchObject({ game: 2, phase: "lobby", champions: [] });
    }
    expect(await keysOf(table)).toEqual(["table"]);
    await table.start();
    expect((await table.say(0, ["lean"], { game: 1 })).code).toBe("wrong-phase");
  });

  test("seats a repeated request once, and tells two of a name apart", async () => {
    const table = await openTable({}, ["Ann", " ann\n"]);
    const join = () => json(call(`/${table.code}/players`, undefined, { name: "<b>Cy", key: "k" }));
    expect(await join()).toEqual(await join());
    expect((await table.view()).players.map(({ name }) => name)).toEqual(["Ann", "ann 2", "<b>Cy"]);
  });
});

describe("storage", () => {
  test("keeps a round and its alarm through a restart", async () => {
    const table = await openTable();
    const { endsAt } = await table.start();
    const before = await table.say(0, ["pager"]);
    await abortAllDurableObjects();
    expect(await table.view(table.tokens[0])).toEqual({ ...before, now: expect.any(Number) });
    expect(await alarmOf(table)).toBe(endsAt);
  });

  test("is erased after 24 idle hours, and not before", async () => {
    const table = await openTable();
    const screen = await watch(table.code);
    letPass(DAY - 60_000);
    await table.host("/settings", { time: 60 });
    letPass(DAY - 60_000);
    await runDurableObjectAlarm(table.object());
    expect((await table.view()).players).toHaveLength(2);
    letPass(60_000);
    await runDurableObjectAlarm(table.object());
    expect([(await table.view()).status, await keysOf(table), await alarmOf(table)]).toEqual([404, [], null]);
    await expect.poll(() => screen.isClosed).toBe(true);
  });

  test("of version 1 opens whole", async () => {
    const row = (part) => ({ version: 1, revision: 7, savedAt: Date.now(), part });
    const terms = { lang: "en", rules: "letters", distinct: false, strike: true };
    const seat = { player: 0, paper: false, min: 0, bonus: 1 };
    const settings = { ...terms, time: 0, rounds: 0, target: 0, locked: false };
    const table = { settings, seats: [{ ...seat, name: "Ann" }], joined: 1, game: 1 };
    const board = { rows: 1, columns: 2, tiles: ["s", "o"] };
    await runInDurableObject(env.TABLES.getByName("222333444"), (_, { storage: { kv } }) => {
      kv.put(
        "table",
        row({ code: "222333444", hostToken: "h", passes: [{ player: 0, token: "p" }], table, rounds: 1 }),
      );
      kv.put("round 1", row({ board, terms, endsAt: 1, isRevealed: true, allowed: [], scores: null, players: [0] }));
      kv.put("round 1 list 0", row({ ...seat, words: ["so"], late: ["os"], handedIn: false, points: null }));
    });
    await abortAllDurableObjects();
    expect(await json(call("/222333444", "p"))).toMatchObject({ words: ["so"], late: ["os"], players: [{ total: 3 }] });
  });

  test("loses nothing while the dictionary cannot be loaded", async () => {
    const table = await openTable();
    await table.start();
    const working = store.dictionary.getMockImplementation();
    store.dictionary.mockRejectedValue(new HttpRefusal("dictionary-unavailable", (texts) => texts.unavailable));
    await table.say(0, ["pager"]);
    expect((await table.host("/end")).problem).toMatch(/cannot be loaded/);
    store.dictionary.mockImplementation(working);
    expect(totals(await table.view())).toEqual([5, 0]);
  });
});

describe("refusals", () => {
  const statusOf = async (response) => {
    const { status, code } = await json(response);
    return `${status} ${code}`;
  };

  test("name a wrong code, token, phase or field", async () => {
    const { code, hostToken, tokens, host, start } = await openTable();
    const words = { round: 1, words: ["so"] };
    const expectAll = async (cases) => {
      for (const [expected, path, token, body] of cases) {
        expect(await statusOf(call(path.replace("CODE", code), token, body)), path).toBe(expected);
      }
    };
    const hostPaths = [
      "settings",
      "rounds",
      "end",
      "games",
      "players/1/remove",
      "rounds/1",
      "rounds/1/lists/1",
      "players/1",
    ];
    await expectAll([
      ["404 not-found", "/nonsense"],
      ["404 not-found", "/222222222/players", undefined, { name: "Ann" }],
      ["404 not-found", "/CODE/players/9", hostToken, { bonus: 1 }],
      ["403 forbidden", "/CODE", "wrong"],
      ["403 forbidden", "/CODE/words", undefined, words],
      ["403 forbidden", "/CODE/words", hostToken, words],
      ["403 forbidden", "/CODE/words", tokens[0], { ...words, player: 1 }],
      ["403 forbidden", "/CODE/players/0", tokens[0], { bonus: 9 }],
      ...hostPaths.flatMap((path) =>
        [undefined, tokens[0]].map((token) => ["403 forbidden", `/CODE/${path}`, token, {}]),
      ),
      ["409 wrong-phase", "/CODE/words", tokens[0], words],
      ["409 wrong-phase", "/CODE/end", hostToken, {}],
      ["400 bad-parameter", "/CODE/players", undefined, { name: " " }],
      ["400 bad-parameter", "/CODE/live"],
      ["400 bad-parameter", "", undefined, { time: 3601 }],
      ["400 unknown-language", "", undefined, { lang: "xx" }],
      ["400 bad-board", "/CODE/rounds", hostToken, { board: "abc" }],
      ["413 too-large", "/CODE/players", undefined, { name: "n".repeat(41) }],
    ]);
    await start();
    await host("/settings", { locked: true });
    await host("/players/1/remove");
    await expectAll([
      ["409 wrong-phase", "/CODE/rounds", hostToken, { size: 4 }],
      ["409 wrong-phase", "/CODE/rounds/1/lists/0", hostToken, { words: [] }],
      ["413 too-large", "/CODE/words", tokens[0], { round: 1, words: ["w".repeat(41)] }],
      ["403 forbidden", "/CODE/players", undefined, { name: "Late" }],
      ["403 forbidden", "/CODE/words", tokens[1], words],
    ]);
    expect(await statusOf(send(`/api/tables/${code}`, { method: "PUT" }))).toBe("405 method-not-allowed");
    expect((await json(call("/222222222?ui=de"))).detail).toMatch(/keinen Tisch/);
  });

  test("come at 40 players with 500 words each, and not before", async () => {
    const names = Array.from({ length: 40 }, (_, index) => `Player ${index}`);
    const table = await openTable({}, names);
    expect(await statusOf(call(`/${table.code}/players`, undefined, { name: "One more" }))).toBe("409 table-full");
    await table.start();
    const words = Array.from({ length: 500 }, (_, index) => `w${index}`);
    await Promise.all(names.map((_, player) => table.say(player, words)));
    expect(await table.say(0, ["lean"])).toMatchObject({ status: 413, detail: expect.stringContaining("500 words") });
    expect((await table.host("/end")).sheet.players.flatMap((each) => each.words)).toHaveLength(20_000);
  });

  test("stop an address that opens table after table", async () => {
    const open = (address) => send("/api/tables", { method: "POST", headers: { "CF-Connecting-IP": address } });
    const limit = vi
      .spyOn(env.TABLE_LIMIT, "limit")
      .mockImplementation(async ({ key }) => ({ success: key !== "192.0.2.1" }));
    expect([(await open("192.0.2.1")).status, (await open("192.0.2.2")).status]).toEqual([429, 201]);
    expect(limit).toHaveBeenCalledTimes(2);
  });
});

test("another origin may send a token", async () => {
  const { headers } = await send("/api/tables/222222222/words", { method: "OPTIONS" });
  expect(headers.get("Access-Control-Allow-Headers")).toContain("Authorization");
});

test("every field of a request is described", () => {
  const operations = Object.entries(openApiDocument.paths).filter(([path]) => path.startsWith("/api/tables"));
  const fields = operations.flatMap(([, { post }]) =>
    Object.entries(post?.requestBody.content["application/json"].schema.properties ?? {}),
  );
  expect(fields.length).toBeGreaterThan(40);
  expect(fields.filter(([, { description }]) => !description)).toEqual([]);
});
