import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { BOARD, DICTIONARIES } from "../server/sample-data.ts";
import { catalog, freshWorker, json, post, send, values } from "./harness.ts";

const solve = `/api/solve?board=${BOARD}`;

describe("caching", () => {
  test.each([
    solve,
    `/api/hint?board=${BOARD}`,
    `/api/check?board=${BOARD}&word=so`,
    "/api/define?word=so",
    "/api/board?seed=1",
    "/api/languages",
  ])("%s can be kept and revalidated", async (path) => {
    const { status, headers } = await send(path);
    expect(status).toBe(200);
    expect(headers.get("Cache-Control")).toBe("public, max-age=3600");
    expect(headers.get("Access-Control-Allow-Origin")).toBe("*");
    const again = await send(path, { headers: { "If-None-Match": `"other", ${headers.get("ETag")}` } });
    expect([again.status, again.headers.get("ETag"), await again.text()]).toEqual([304, headers.get("ETag"), ""]);
  });

  test("a new release outdates every tag", async () => {
    const headers = { "If-None-Match": (await send(solve)).headers.get("ETag") };
    await freshWorker(undefined, { VERSION: { id: "next" } });
    expect((await send(solve, { headers })).status).toBe(200);
  });

  test("a tag never hides an error", async () => {
    expect((await send("/api/solve?board=abc", { headers: { "If-None-Match": "*" } })).status).toBe(400);
  });

  test("health and answers to POST are not kept", async () => {
    for (const { status, headers } of [await send("/api/health"), await post("/api/solve", { board: BOARD })]) {
      expect([status, headers.get("Cache-Control"), headers.get("ETag")]).toEqual([200, "no-store", null]);
    }
  });
});

test("HEAD answers as GET does, with no body", async () => {
  const response = await send(solve, { method: "HEAD" });
  expect([response.status, response.headers.get("Content-Type")]).toEqual([200, "application/json"]);
  expect(await response.text()).toBe("");
});

test("any origin may send JSON", async () => {
  const { status, headers } = await send("/api/score", { method: "OPTIONS" });
  expect(status).toBe(204);
  expect(Object.fromEntries(headers)).toMatchObject({
    "access-control-allow-origin": "*",
    "access-control-allow-methods": "POST, OPTIONS",
    "access-control-allow-headers": "*",
  });
});

test("each language names its packed dictionary, which never changes", async () => {
  const { languages } = await json(send("/api/languages"));
  expect(languages.map(({ lang }) => lang)).toEqual(Object.keys(DICTIONARIES));
  const { name, words, packed: asset } = catalog.dictionaries.fr;
  expect(languages[1]).toEqual({ lang: "fr", name, words, asset });

  const response = await send(`/data/${asset.key}`);
  expect(response.headers.get("Cache-Control")).toContain("immutable");
  expect(new Uint8Array(await response.arrayBuffer())).toEqual(values.get(asset.key));
  expect((await json(send("/api/solve?lang=fr&board=1x4:MERE"))).count).toBe(1);
});

test("a key that is in KV but not in the catalog is not served", async () => {
  await env.DATA.put("private", "text");
  expect((await send("/data/private")).status).toBe(404);
});

describe("the rate limit", () => {
  const from = (address, path = "/api/health") => send(path, { headers: { "CF-Connecting-IP": address } });

  test("lets 1,200 requests a minute through for each address", async () => {
    const worker = await freshWorker();
    const request = new Request("https://example.com/api/health", { headers: { "CF-Connecting-IP": "192.0.2.1" } });
    const now = vi.spyOn(Date, "now").mockReturnValue(0);
    for (let count = 0; count < 1200; count++) expect((await worker.fetch(request, env)).status).toBe(200);

    const refused = await from("192.0.2.1", `${solve}&ui=nl`);
    expect([refused.status, refused.headers.get("Retry-After")]).toEqual([429, "60"]);
    expect(await refused.json()).toMatchObject({ code: "too-many-requests", detail: expect.stringMatching("minuut") });
    const headers = { "CF-Connecting-IP": "192.0.2.1", Accept: "text/html" };
    const page = await send(`/b/${BOARD}`, { headers });
    expect([page.status, page.headers.get("Retry-After")]).toEqual([429, "60"]);
    expect(await page.text()).toMatch(/<p>Too many requests/);
    expect((await send(solve, { method: "OPTIONS", headers })).status).toBe(204);
    expect((await from("192.0.2.2")).status).toBe(200);
    now.mockReturnValue(60_000);
    expect((await from("192.0.2.1")).status).toBe(200);
  });

  test.each([
    ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2"],
    ["2001:db8::6", "2001:db8:0:0"],
    ["2001::2:3:4:5:6", "2001:0:0:2"],
    ["::ffff:192.0.2.1", "::ffff:192.0.2.1"],
  ])("counts %s as %s", async (address, key) => {
    const limit = vi.fn(async () => ({ success: true }));
    await freshWorker(undefined, { RATE_LIMIT: { limit } });
    await from(address);
    expect(limit).toHaveBeenCalledExactlyOnceWith({ key });
  });

  test("a limiter that fails refuses nobody", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    await freshWorker(undefined, { RATE_LIMIT: { limit: () => Promise.reject(new Error("down")) } });
    expect((await from("192.0.2.3")).status).toBe(200);
    expect(log).toHaveBeenCalledOnce();
  });
});

test("the Worker runs with KV as its only binding", async () => {
  await freshWorker(undefined, { RATE_LIMIT: undefined, VERSION: undefined });
  const { status, headers } = await send(solve, { headers: { "CF-Connecting-IP": "192.0.2.4" } });
  expect([status, headers.get("ETag")]).toEqual([200, null]);
});
