import { abortAllDurableObjects, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { HttpRefusal } from "../../src/api/problem.ts";
import { store } from "../../src/worker/store.ts";
import { json } from "./harness.ts";
import { alarmOf, call, keysOf, letPass, openTable, totals, useDictionaries, watch } from "./table-calls.ts";
import ROWS_1 from "./table-rows-1.json" with { type: "json" };

const DAY = 24 * 60 * 60 * 1000;

useDictionaries();

describe("storage", () => {
  test("keeps a round and its alarm through a restart", async () => {
    const table = await openTable();
    const { endsAt } = await table.start();
    const before = await table.say(0, ["pager"]);
    await abortAllDurableObjects();
    expect(await table.view(table.tokens[0])).toEqual({ ...before, now: expect.any(Number) });
    expect(await alarmOf(table)).toBe(endsAt + 5000);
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

  test("is erased by any request once it has expired, with no alarm", async () => {
    const table = await openTable();
    await runInDurableObject(table.object(), (_, { storage }) => storage.deleteAlarm());
    await table.view();
    expect(await alarmOf(table)).toBeGreaterThan(Date.now() + DAY - 60_000);
    letPass(DAY);
    expect([(await table.view()).status, await keysOf(table)]).toEqual([404, []]);
  });

  test("is erased in the end though its rows cannot be read, and erasing fails time after time", async () => {
    vi.spyOn(console, "error").mockImplementation(() => {});
    const table = await openTable();
    await runInDurableObject(table.object(), (_, { storage: { kv } }) =>
      kv.put("table", { ...kv.get("table"), version: 99 }),
    );
    await abortAllDurableObjects();
    expect(await runDurableObjectAlarm(table.object())).toBe(true);

    letPass(DAY);
    const failing = await runInDurableObject(table.object(), (_, { storage }) => {
      const deleteAll = vi.spyOn(storage, "deleteAll").mockRejectedValue(new Error("storage is down"));
      return () => deleteAll.mockRestore();
    });
    for (let failures = 0; failures < 8; failures++) expect(await runDurableObjectAlarm(table.object())).toBe(true);
    expect(await keysOf(table)).toEqual(["table"]);
    await failing();
    await runDurableObjectAlarm(table.object());
    expect([await keysOf(table), await alarmOf(table)]).toEqual([[], null]);
  });

  test("of version 1, left in mid-game by the release that wrote it, goes on whole", async () => {
    const object = () => env.TABLES.getByName("222333444");
    // The sample's clock began at 0, and its second round at 70 s.
    const start = Date.now() - 70_000;
    await runInDurableObject(object(), (_, { storage: { kv } }) => {
      for (const [key, { part, savedAt, ...row }] of Object.entries(ROWS_1)) {
        const moved = { ...part, ...(part.endsAt && { endsAt: start + part.endsAt }) };
        kv.put(key, { ...row, savedAt: start + savedAt, part: moved });
      }
    });
    await abortAllDurableObjects();
    const ask = (path, token, body) => json(call(`/222333444${path}`, token, body));
    expect(await ask("", "ann")).toMatchObject({
      phase: "playing",
      words: ["clean"],
      lateRounds: [1],
      settings: { rounds: 3, mixed: true, teams: 0 },
      players: [
        { name: "Ann", lang: "en", team: 0, total: 8 },
        { name: "Gran", min: 2, awaited: true, total: 3 },
      ],
    });
    expect(await ask("/players", undefined, { name: "Ann", key: "k" })).toEqual({ player: 0, token: "ann" });
    await ask("/late", "host", { late: "allow" });
    await ask("/words", "gran", { round: 2, words: ["so"], done: true });
    await abortAllDurableObjects();
    letPass(65_000);
    expect((await ask("")).players.map(({ points }) => points)).toEqual([
      [12, 5],
      [3, 3],
    ]);
    const versions = await runInDurableObject(object(), (_, { storage }) =>
      [...storage.kv.list()].map(([, row]) => row.version),
    );
    expect(new Set(versions)).toEqual(new Set([2]));
  });

  test("loses nothing while the dictionary cannot be loaded", async () => {
    const table = await openTable();
    await table.start();
    const working = store.dictionary.getMockImplementation();
    store.dictionary.mockRejectedValue(new HttpRefusal("dictionary-unavailable", (texts) => texts.unavailable));
    await table.say(0, ["pager"]);
    expect((await table.end()).problem).toMatch(/cannot be loaded/);
    store.dictionary.mockImplementation(working);
    expect(totals(await table.view())).toEqual([5, 0]);
  });
});
