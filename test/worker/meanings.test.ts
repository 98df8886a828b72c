import { env } from "cloudflare:workers";
import { beforeEach, expect, test, vi } from "vitest";
import { withStaticMeanings } from "../../src/worker/asset-source.ts";
import { createKvSource } from "../../src/worker/kv-source.ts";
import { DICTIONARIES, sampleData } from "../server/sample-data.ts";
import { freshWorker, json, sendApart } from "./harness.ts";

const encode = (text) => new TextEncoder().encode(text);
const table = (lines) => encode(`meanings 3 ${encode(lines).length}\n${lines}`);
const data = await sampleData(DICTIONARIES, {
  "forms-en-gpl": table("so\tr\n"),
  "words-fr-cc": table("so\tr|si;tant\n"),
});
const sound = (key) => new Response(data.values.get(key));

async function serveFiles(respond) {
  await freshWorker(data, {}, withStaticMeanings(createKvSource(), data.catalog));
  return vi.spyOn(env.ASSETS, "fetch").mockImplementation(async (url) => respond(url.split("/data/")[1]));
}

beforeEach(() => void vi.spyOn(console, "error").mockImplementation(() => {}));

test("meanings come from the static files, each read once", async () => {
  const fetch = await serveFiles(sound);
  expect(await json(sendApart("/api/define?word=so&ui=fr"))).toMatchObject({
    translation: "si",
    translations: ["si", "tant"],
  });
  expect(await (await sendApart("/b/2x2:SOAB?word=so&ui=fr")).text()).toContain(
    '<span class="translation" lang="fr">si<',
  );
  expect(fetch).toHaveBeenCalledTimes(2);
});

test.each([
  ["missing", () => new Response(null, { status: 404 })],
  ["cut short", (key) => new Response(data.values.get(key).slice(0, -1))],
  ["damaged", (key) => new Response(data.values.get(key).map((byte, at) => (at === 14 ? byte ^ 1 : byte)))],
])("with a %s table, define says so and all else goes on", async (_, respond) => {
  const fetch = await serveFiles(respond);
  expect(await json(sendApart("/api/define?word=so&ui=fr"))).toMatchObject({
    status: 503,
    code: "dictionary-unavailable",
    detail: expect.stringContaining("traductions"),
  });
  for (const path of [
    "/api/solve?board=so-ab",
    "/api/hint?board=so-ab",
    "/api/check?board=so-ab&word=so",
    "/b/2x2:SOAB?word=so",
  ]) {
    expect((await sendApart(`${path}&ui=fr`)).status, path).toBe(200);
  }

  fetch.mockImplementation(async (url) => sound(url.split("/data/")[1]));
  expect((await json(sendApart("/api/define?word=so&ui=fr"))).translation).toBe("si");
});
