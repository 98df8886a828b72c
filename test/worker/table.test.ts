import { runDurableObjectAlarm } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { openApiDocument } from "../../src/server/openapi/document.ts";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send } from "./harness.ts";
import { alarmOf, call, keysOf, letPass, openTable, statusOf, totals, useDictionaries, watch } from "./table-calls.ts";

useDictionaries();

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

    const view = await table.end();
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
    expect(await alarmOf(table)).toBe(endsAt + 5000);
    letPass(1000);
    await table.say(0, ["speak"]);
    await english.latest().toMatchObject({ players: [{ count: 1 }, { count: 0 }] });
    expect(english.views.at(-1).words).toBeUndefined();

    letPass(65_000);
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
    expect(await table.say(0, ["pager"])).toMatchObject({ phase: "playing", words: ["pager"] });
    letPass(5000);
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
    expect(await table.end()).toMatchObject({ champions: [1], players: [{ total: 0 }, { total: 4 }] });
    expect((await table.start()).detail).toMatch(/game is over/);
    for (let repeat = 0; repeat < 2; repeat++) {
      expect(await table.host("/games", { game: 2 })).toMatchObject({ game: 2, phase: "lobby", champions: [] });
    }
    expect(await keysOf(table)).toEqual(["table"]);
    await table.start();
    expect((await table.say(0, ["lean"], { game: 1 })).code).toBe("wrong-phase");
  });

  test("shows the results once every phone has confirmed, and takes no word that was read from them", async () => {
    const table = await openTable();
    await table.start();
    await table.say(0, ["pager"]);
    expect((await table.host("/end")).sheet).toBeUndefined();
    expect((await table.say(1, [], { done: true })).sheet).toBeUndefined();
    const { unfound } = await table.say(0, [], { done: true });
    const view = await table.say(1, ["pager", unfound[0].word]);
    expect([totals(view), view.late, view.lateRounds]).toEqual([[5, 0], ["pager", "cleaner"], [1]]);
  });

  test("lets a player change to paper or another language only between rounds", async () => {
    const table = await openTable();
    const change = (body) => call(`/${table.code}/players/0`, table.tokens[0], body);
    await table.start();
    for (const body of [{ paper: true }, { lang: "fr" }]) expect(await statusOf(change(body))).toBe("409 wrong-phase");
    expect((await json(change({ name: "Anna", lang: "en" }))).players[0].name).toBe("Anna");
    expect((await table.host("/players/1", { paper: true })).players[1].awaited).toBe(true);
    await table.end();
    expect((await json(change({ paper: true, lang: "fr" }))).players[0]).toMatchObject({ paper: true, lang: "fr" });
  });

  test("crowns nobody until the host has settled the late words, also a removed player's", async () => {
    const table = await openTable({ target: 100 });
    await table.start();
    await table.say(0, ["pager"]);
    await table.say(1, ["so"]);
    await table.end();
    expect((await table.host("/finish")).champions).toEqual([0]);
    await table.say(1, ["pager"]);
    expect(await table.host("/players/1/remove")).toMatchObject({ over: true, champions: [], lateRounds: [1] });
    expect((await table.host("/games")).detail).toMatch(/came late/);
    expect(await table.host("/late", { late: "allow" })).toMatchObject({ champions: [0], players: [{ total: 0 }] });
    expect(await table.host("/games")).toMatchObject({ over: false, settings: { target: 100, rounds: 0 } });
  });

  describe("with a phone that promised to confirm and is silent past the last round's end", () => {
    const silentIn = ({ champions, players }) => [
      champions,
      players.flatMap(({ name, silent }) => (silent ? name : [])),
    ];

    /** Ann is a program, which never confirms. */
    async function lastRound(bo = { name: "Bo", confirms: true }, promise = {}) {
      const table = await openTable({ rounds: 1 }, ["Ann", bo]);
      await table.start();
      await table.say(0, ["lean"]);
      await table.say(1, ["so"], promise);
      expect(silentIn(await table.end())).toEqual([[], ["Bo"]]);
      return table;
    }

    test("has a champion once the phone confirms", async () => {
      const table = await lastRound();
      expect(silentIn(await table.say(1, [], { done: true }))).toEqual([[0], []]);
    });

    test("counts the words that it brings, also where it was handed its seat", async () => {
      const table = await lastRound("Bo", { confirms: true });
      expect(silentIn(await table.say(1, ["pager"], { done: true }))).toEqual([[], []]);
      expect((await table.host("/late", { late: "allow" })).champions).toEqual([1]);
    });

    test("waits on while the host settles another's late words, and then until the host gives up", async () => {
      const table = await lastRound();
      await table.say(0, ["open"]);
      expect(silentIn(await table.host("/late", { late: "drop", wait: true }))).toEqual([[], ["Bo"]]);
      expect(silentIn(await table.host("/late", { late: "allow" }))).toEqual([[0], []]);
      expect(await table.say(1, ["pager"])).toMatchObject({ champions: [], lateRounds: [1] });
    });

    test("waits for no player who is removed, and holds up no program that hosts", async () => {
      expect(silentIn(await (await lastRound()).host("/players/1/remove"))).toEqual([[0], []]);
      expect(await (await lastRound()).host("/games")).toMatchObject({ game: 2, phase: "lobby" });
    });
  });

  test("is not changed by a request that comes again from the game before", async () => {
    const table = await openTable();
    await table.host("/games");
    const before = await table.start();
    const moves = ["/end", "/finish", "/rounds", "/rounds/1", "/rounds/1/lists/0", "/late"];
    for (const path of moves) {
      const { detail } = await table.host(path, { game: 1, round: 1, accept: ["zz"], late: "drop" });
      expect(detail, path).toMatch(/another game/);
    }
    expect((await table.view()).revision).toBe(before.revision);
  });

  test("lets the host rename a seat, allow it nudges, hand it on, and enter a newcomer's list", async () => {
    const table = await openTable({}, [{ name: "Ann", key: "k" }]);
    await table.start();
    await table.say(0, ["lean"]);
    const { token } = await table.host("/players/0/pass");
    expect([(await table.view(token)).words, (await table.view(table.tokens[0])).status]).toEqual([["lean"], 403]);
    expect((await json(call(`/${table.code}/players`, undefined, { name: "Ann", key: "k" }))).player).toBe(1);
    await table.end();
    const { player } = await table.host("/players", { name: "Cy" });
    await table.host("/players/0", { name: "Anna", nudges: true });
    expect((await table.host(`/rounds/1/lists/${player}`, { words: "lean so" })).players).toMatchObject([
      { name: "Anna", nudges: true, total: 0 },
      { nudges: false },
      { name: "Cy", total: 2 },
    ]);
  });

  test("seats a repeated request once, and tells two of a name apart", async () => {
    const table = await openTable({}, ["Ann", " ann\n"]);
    const join = () => json(call(`/${table.code}/players`, undefined, { name: "<b>Cy", key: "k" }));
    expect(await join()).toEqual(await join());
    expect((await table.view()).players.map(({ name }) => name)).toEqual(["Ann", "ann 2", "<b>Cy"]);
  });
});

describe("refusals", () => {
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
      "finish",
      "late",
      "players/1/pass",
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
      ["403 forbidden", "/CODE/players/0", tokens[0], { nudges: true }],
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

  test.each([
    [{ name: "Ann", lang: "xx" }, /no language “xx”/],
    [{ name: "Ann", team: 3 }, /no such team/],
    [{ name: "Ann", team: "red" }, /“team” must be a whole number/],
    [{ name: "\u200b\u3164\u2800\u200d\u0301" }, /“name” is missing or empty/],
    [{ words: ["so", 7] }, /^Each entry of “words” must be text/, "/words"],
    [{ words: ["w".repeat(41)] }, /^Each entry of “words” can have at most 40/, "/words"],
    [{ goal: [{ clue: "cat" }] }, /^“word” is missing/, "/rounds"],
    [{ goal: ["speak"], board: BOARD }, /“speak” is a word to find, but/, "/rounds"],
    [{ goal: [{ word: "so", clue: "c".repeat(81) }] }, /“so”.*80/, "/rounds"],
  ])("of %j are in plain words", async (body, detail, path = "/players") => {
    const table = await openTable({ teams: 2 });
    expect((await table.host(path, { round: 1, ...body })).detail).toMatch(detail);
  });

  test("come at the 41st player", async () => {
    const table = await openTable(
      {},
      Array.from({ length: 40 }, (_, index) => `Player ${index}`),
    );
    expect(await statusOf(call(`/${table.code}/players`, undefined, { name: "One more" }))).toBe("409 table-full");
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
