import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { Dictionary } from "../../src/index.ts";
import entry from "../../src/worker/index.ts";
import { createKvSource } from "../../src/worker/kv-source.ts";
import { BOARD, describeAsset } from "../server/sample-data.ts";
import { catalog, freshWorker, json, sendApart, values } from "./harness.ts";

const solve = () => sendApart(`/api/solve?board=${BOARD}`);
const count = async (response) => (await json(response)).count;
const { key } = catalog.dictionaries.en;
const sound = values.get(key);

test("a dictionary is read once, when it is first needed", async () => {
  const get = vi.spyOn(env.DATA, "get");
  await sendApart("/api/languages");
  expect(get).not.toHaveBeenCalled();
  for (const route of ["solve", "hint", "check"]) await sendApart(`/api/${route}?board=${BOARD}&word=so`);
  await sendApart(`/data/${key}`);
  expect(get).toHaveBeenCalledExactlyOnceWith(key, "stream");
});

test("start-up runs the searches once through, without KV and without a fault", async () => {
  const [get, log] = [vi.spyOn(env.DATA, "get"), vi.spyOn(console, "error")];
  const search = vi.spyOn(Dictionary.prototype, "forTiles");
  await freshWorker();
  await expect.poll(() => search.mock.calls.length).toBeGreaterThan(10);
  expect(await count(solve())).toBe(9);
  expect([get.mock.calls.length, log.mock.calls]).toEqual([1, []]);
});

describe("during a first load", () => {
  /** Holds KV's reads back on the timers of the request that made them, so that they end if it does. */
  async function holdReads(source) {
    const held = { ...createKvSource(), ...source };
    const worker = await freshWorker(undefined, {}, held);
    const read = env.DATA.get.bind(env.DATA);
    let isOpen = false;
    const get = vi.spyOn(env.DATA, "get").mockImplementation(async (...args) => {
      while (!isOpen) await scheduler.wait(1);
      return read(...args);
    });
    return {
      get,
      /** Starts a load, and ends its request without waiting for it, as a caller that hangs up does. */
      async abandonRequest() {
        entry.fetch.mockImplementationOnce(async (request, env) => {
          void worker.fetch(request, env);
          while (get.mock.calls.length === 0) await scheduler.wait(1);
          return new Response(null, { status: 204 });
        });
        expect((await solve()).status).toBe(204);
      },
      async openAfter(requests) {
        await expect.poll(() => entry.fetch.mock.calls.length).toBe(requests);
        isOpen = true;
      },
    };
  }

  test("two requests share the read", async () => {
    const { get, openAfter } = await holdReads({ patienceMs: 20_000 });
    const counts = Promise.all([count(solve()), count(solve())]);
    await openAfter(2);
    expect(await counts).toEqual([9, 9]);
    expect(get).toHaveBeenCalledOnce();
  });

  test("the read outlives a first request that ends early", async () => {
    const { get, abandonRequest, openAfter } = await holdReads({ patienceMs: 20_000 });
    await abandonRequest();
    const second = count(solve());
    await openAfter(2);
    expect(await second).toBe(9);
    expect(get).toHaveBeenCalledOnce();
  });

  test("a read that dies with its request is taken over", async () => {
    const { get, abandonRequest, openAfter } = await holdReads({ keepAlive: undefined });
    await abandonRequest();
    const second = count(solve());
    await expect.poll(() => get.mock.calls.length).toBe(2);
    await openAfter(2);
    expect(await second).toBe(9);
  });
});

describe("a fault in KV", () => {
  const changed = (at) => sound.map((byte, index) => (index === at ? byte ^ 2 : byte));

  async function expectUnavailable(cause, faultyKey = key) {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    for (const response of [await solve(), await sendApart(`/data/${faultyKey}`)]) {
      expect([response.status, response.headers.get("Cache-Control")]).toEqual([503, "no-store"]);
      expect((await response.json()).code).toBe("dictionary-unavailable");
    }
    const line = [expect.stringMatching(`${faultyKey}: .*${cause}`)];
    expect(log.mock.calls).toEqual([line, line]);
    expect(await count(sendApart("/api/solve?lang=fr&board=1x4:MERE"))).toBe(1);
    expect((await sendApart("/api/health")).status).toBe(200);
  }

  test.each([
    ["missing", () => env.DATA.delete(key), "missing"],
    ["empty", () => env.DATA.put(key, ""), "0 bytes"],
    ["cut short", () => env.DATA.put(key, sound.slice(0, 100)), "100 bytes"],
    ["damaged", () => env.DATA.put(key, changed(sound.length - 40)), "checksum"],
    ["another language's", () => env.DATA.put(key, values.get(catalog.dictionaries.de.key)), "bytes"],
  ])("a value that is %s gives 503 until it is mended", async (_, damage, cause) => {
    await damage();
    await expectUnavailable(cause);
    await env.DATA.put(key, sound);
    expect(await count(solve())).toBe(9);
  });

  test("a value that has a CRC-32 is checked by that", async () => {
    const withChecksum = (crc32) => {
      const en = { ...catalog.dictionaries.en, packed: { ...catalog.dictionaries.en.packed, sha256: "unused", crc32 } };
      return freshWorker({ catalog: { ...catalog, dictionaries: { ...catalog.dictionaries, en } }, values });
    };
    const shift = (sum) => (sum >>> 1) ^ (sum & 1 ? 0xedb88320 : 0);
    const crc32 =
      ~sound.reduce(
        (sum, byte) =>
          Array(8)
            .fill()
            .reduce(shift, sum ^ byte),
        -1,
      ) >>> 0;
    await withChecksum(crc32);
    expect(await count(solve())).toBe(9);
    await withChecksum(crc32);
    await env.DATA.put(key, changed(sound.length - 40));
    await expectUnavailable("checksum");
  });

  test("a format that this code does not know gives 503, even under the right hash", async () => {
    const future = values.get(key).with(4, 3);
    const packed = await describeAsset("dictionary-v3-en", future);
    const en = { ...catalog.dictionaries.en, ...packed, packed };
    const dictionaries = { ...catalog.dictionaries, en };
    await freshWorker({ catalog: { ...catalog, dictionaries }, values: new Map([[en.key, future]]) });
    await expectUnavailable("format version 3", en.key);
  });

  test("a KV that throws gives 503 until it answers", async () => {
    const fail = () => Promise.reject(new Error("KV GET failed: 500"));
    vi.spyOn(env.DATA, "get").mockImplementationOnce(fail).mockImplementationOnce(fail);
    await expectUnavailable("KV GET failed");
    expect(await count(solve())).toBe(9);
  });
});
