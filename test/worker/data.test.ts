import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { catalog, send } from "./harness.ts";

test.each(["dictionary-v1-fr-0123456789abcdef", "compact-v1-escuela-0123456789abcdef"])(
  "%s, of an earlier release, is served while KV has it",
  async (key) => {
    expect((await send(`/data/${key}`)).status).toBe(404);
    await env.DATA.put(key, "earlier");
    const response = await send(`/data/${key}`);
    expect(response.headers.get("Cache-Control")).toContain("immutable");
    expect(new TextDecoder().decode(await response.arrayBuffer())).toBe("earlier");
  },
);

test("a list that the operator has removed is not served, though KV has it", async () => {
  await env.DATA.put("dictionary-v1-removed-0123456789abcdef", "earlier");
  expect((await send("/data/dictionary-v1-removed-0123456789abcdef")).status).toBe(404);
});

test("a key of the first release that KV lacks leads to today's dictionary", async () => {
  const { status, headers } = await send("/data/dictionary-v1-fr-27891d9ada5431e7", { redirect: "manual" });
  expect([status, headers.get("Location")]).toEqual([307, `/data/${catalog.dictionaries.fr.key}`]);
});
