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
