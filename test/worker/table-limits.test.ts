// What a table may cost: its traffic, the guessing of its code and the weight of its pushes.
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { json } from "./harness.ts";
import { call, letPass, openTable, statusOf, useDictionaries, watch } from "./table-calls.ts";

useDictionaries();

/** Makes a limiter allow each key so many requests, and gives its counts. */
function allow(limiter, most) {
  const counts = new Map();
  vi.spyOn(limiter, "limit").mockImplementation(async ({ key }) => {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return { success: counts.get(key) <= most };
  });
  return counts;
}

const look = (code, address) => call(`/${code}`, undefined, undefined, address);

test("an address that opens table after table is stopped", async () => {
  allow(env.TABLE_LIMIT, 1);
  const open = async (address) => (await call("", undefined, {}, address)).status;
  expect([await open("192.0.2.1"), await open("192.0.2.1"), await open("192.0.2.2")]).toEqual([201, 429, 201]);
});

test("traffic counts against its table and the address's ceiling, and not against the address's usual limit", async () => {
  const [busy, other] = [await openTable(), await openTable()];
  const usual = allow(env.RATE_LIMIT, 0);
  allow(env.TABLE_TRAFFIC_LIMIT, 1);
  allow(env.TABLE_ADDRESS_LIMIT, 3);
  const [first, second] = [await look(busy.code, "192.0.2.3"), await look(busy.code, "192.0.2.3")];
  expect([first.status, second.status, second.headers.get("Retry-After")]).toEqual([200, 429, "10"]);
  expect((await look(other.code, "192.0.2.3")).status).toBe(200);
  expect((await json(look(other.code, "192.0.2.3"))).detail).toMatch(/your connection/);
  expect(usual.size).toBe(0);
});

test("an address that guesses codes learns of no new table for a minute, and plays on at its own", async () => {
  const [own, unknown] = [await openTable(), await openTable()];
  allow(env.WRONG_CODE_LIMIT, 2);
  const statuses = [];
  for (const code of [own.code, "222222222", "222222223", "222222224", "222222225", unknown.code, own.code]) {
    statuses.push((await look(code, "192.0.2.4")).status);
  }
  expect(statuses).toEqual([200, 404, 404, 404, 429, 429, 200]);
  expect((await look(unknown.code, "192.0.2.5")).status).toBe(200);
  letPass(60_000);
  expect((await look(unknown.code, "192.0.2.4")).status).toBe(200);
});

test("an object's passing fault is 503 with a time to wait", async () => {
  const { code } = await openTable();
  vi.spyOn(console, "error").mockImplementation(() => {});
  const reset = Object.assign(new Error("Durable Object reset because its code was updated."), { retryable: true });
  vi.spyOn(env.TABLES, "getByName").mockReturnValueOnce({ fetch: () => Promise.reject(reset) });
  const response = await look(code);
  expect([response.headers.get("Retry-After"), await statusOf(response)]).toEqual(["2", "503 table-unavailable"]);
  expect((await look(code)).status).toBe(200);
});

test("40 lists of 500 words are pushed within 20 KB, and can be fetched whole or one at a time", async () => {
  const names = Array.from({ length: 40 }, (_, index) => `${index}`.padEnd(40, "ж"));
  const table = await openTable({}, names);
  await table.start();
  const words = Array.from({ length: 500 }, (_, index) => `w${index}`);
  await Promise.all(names.map((_, player) => table.say(player, words)));
  expect(await table.say(0, ["lean"])).toMatchObject({ status: 413, detail: expect.stringContaining("500 words") });
  const screens = [await watch(table.code), await watch(table.code, "?brief=1&ui=fr")];
  const wordsOn = ({ sheet }) => sheet.players.flatMap((each) => each.words).length;
  expect(wordsOn(await table.end())).toBe(20_000);
  for (const screen of screens) {
    await screen.latest().toMatchObject({ phase: "results", brief: true, players: Array(40).fill({ total: -500 }) });
    expect(new Blob([JSON.stringify(screen.views.at(-1))]).size).toBeLessThan(20_000);
  }
  expect(wordsOn(await table.view(undefined, "/rounds/1?player=7"))).toBe(500);
});

test("a family's results fit in a brief push, and a class's in a whole one", async () => {
  const table = await openTable();
  await table.start();
  await table.end();
  const sheetsOn = async () => {
    const screens = [await watch(table.code, "?brief=1"), await watch(table.code)];
    for (const screen of screens) await screen.latest().toMatchObject({ phase: "results" });
    return screens.map(({ views }) => "sheet" in views[0]);
  };
  expect(await sheetsOn()).toEqual([true, true]);
  await table.host("/rounds/1/lists/0", { words: Array.from({ length: 200 }, (_, index) => `w${index}`) });
  expect(await sheetsOn()).toEqual([false, true]);
});
