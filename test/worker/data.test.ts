import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { send } from "./harness.ts";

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
