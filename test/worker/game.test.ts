import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { roll } from "../../src/engine/game/dice.ts";
import { formatBoard } from "../../src/index.ts";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send } from "./harness.ts";

describe("/api/board", () => {
  test.each([
    ["seed=table", { seed: "table" }],
    ["seed=7&size=6&lang=fr", { seed: "7", size: 6, lang: "fr" }],
    ["seed=7&size=5&lang=escuela", { seed: "7", size: 5, lang: "es" }],
    ["seed=7&lang=russian", { seed: "7", lang: "en" }],
  ])("%s gives the library's roll, and may be cached", async (query, options) => {
    const response = await send(`/api/board?${query}`);
    expect(await response.json()).toEqual({ board: formatBoard(roll(options)), seed: options.seed });
    expect(response.headers.get("Cache-Control")).toMatch(/^public/);
  });

  test("a seeded roll needs no dictionary", async () => {
    const get = vi.spyOn(env.DATA, "get");
    expect((await send("/api/board?seed=table")).status).toBe(200);
    expect(get).not.toHaveBeenCalled();
  });

  test("without a seed, every roll is new, is not cached, and names the seed that gives it again", async () => {
    const response = await send("/api/board?size=5&seed=");
    expect(response.headers.get("Cache-Control")).toBe("no-store");
    expect(response.headers.has("ETag")).toBe(false);
    const casual = await response.json();
    expect(await json(send(`/api/board?size=5&seed=${casual.seed}`))).toEqual(casual);
    expect((await json(send("/api/board?size=5"))).seed).not.toBe(casual.seed);
  });
});

describe("/api/board?date=", () => {
  test("gives a roll of that day's seeds, and may be cached", async () => {
    const response = await send("/api/board?date=2027-03-09&size=5");
    const { board, seed } = await response.json();
    expect(seed).toMatch(/^2027-03-09/);
    expect(board).toBe(formatBoard(roll({ seed, size: 5 })));
    expect(response.headers.get("Cache-Control")).toMatch(/^public/);
  });

  test.each([
    ["date=2027-02-30", "“2027-02-30” is not a date. Write it as 2027-03-09."],
    ["date=9.3.2027", "“9.3.2027” is not a date. Write it as 2027-03-09."],
    ["date=2027-03-09&seed=1", "Give “seed” or “date”, not both."],
  ])("refuses %s", async (query, detail) => {
    expect(await json(send(`/api/board?${query}`))).toMatchObject({ status: 400, detail });
  });
});

describe("/api/make", () => {
  test("gives the same board for an array and a text, and its words can be checked", async () => {
    const made = await json(post("/api/make", { words: ["cleaner", "open"], seed: "1" }));
    expect(await json(post("/api/make", { words: "cleaner, open", seed: "1" }))).toEqual(made);
    expect(made.words.map(({ path }) => path.map((cell) => made.tiles[cell]).join(""))).toEqual(["cleaner", "open"]);
    expect(await json(send(`/api/check?board=${made.board}&word=cleaner`))).toMatchObject({ valid: true });
  });

  test("reads a text as a file is read, and takes entries", async () => {
    const made = await json(post("/api/make", { words: "Word\tClue\nto open\tunlock\nx1\tnone" }));
    expect(made.words).toMatchObject([{ word: "open", written: "to open", clue: "unlock" }]);
    expect(made.notes).toEqual([expect.stringContaining("“x1”")]);
    const words = [{ word: "open", clue: "unlock" }];
    expect(await json(post("/api/make", { words }))).toMatchObject({ words });
  });

  test.each([
    [{}, 400, /“words”/],
    [{ words: "cat ".repeat(5001) }, 413, /20,?000 characters/],
    [{ words: [] }, 400, /at least one word/],
    [{ words: ["h2o"], ui: "de" }, 400, /„h2o“ passt auf kein/],
    [{ words: Array.from({ length: 1000 }, (_, index) => `w${index}`) }, 413, /1000 words are too many/],
  ])("refuses bad words %#", async (body, status, cause) => {
    expect(await json(post("/api/make", body))).toMatchObject({ status, detail: expect.stringMatching(cause) });
  });
});

describe("/api/score", () => {
  const players = [
    { name: "A", words: ["cleaner", "open", "Open", "speak"] },
    { name: "B", words: "open, lean" },
  ];
  const score = async (options) => {
    const sheet = await json(post("/api/score", { board: BOARD, players, ...options }));
    return sheet.players.map(({ points, words }) => [points, ...words.map(({ status }) => status)].join(" "));
  };

  test.each([
    [{}, ["6 scored shared duplicate invalid", "4 shared scored"]],
    [{ rules: "classic" }, ["5 scored shared duplicate invalid", "1 shared scored"]],
    [{ strike: false, accept: ["speak"] }, ["16 scored scored duplicate scored", "8 scored scored"]],
    [{ dictionary: ["lean"] }, ["-3 invalid invalid duplicate invalid", "3 invalid scored"]],
  ])("scores a round with %j", async (options, expected) => {
    expect(await score(options)).toEqual(expected);
  });
});

test("a goal's words are valid in solve and check, and one that tiles cannot spell is refused", async () => {
  const ask = (route, goal = "Jne,zebra") => send(`/api/${route}board=OEET-SPAG-JNEL-VERC&goal=${goal}`);
  const { words, count, points } = await json(ask("solve?"));
  expect(words.filter(({ goal }) => goal)).toMatchObject([{ word: "jne", spellings: ["Jne"], points: 3 }]);
  expect([count, points]).toEqual([words.length, words.reduce((sum, word) => sum + word.points, 0)]);
  expect(await json(ask("check?word=jne&"))).toMatchObject({ valid: true, path: [8, 9, 10] });
  expect(await json(ask("check?word=zebra&"))).toMatchObject({ reasons: ["not-on-board"] });
  expect(await json(ask("solve?", "h2o"))).toMatchObject({ status: 400, detail: expect.stringContaining("“h2o”") });
});
