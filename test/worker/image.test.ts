import { beforeAll, expect, test } from "vitest";
import { freshWorker, json, send } from "./harness.ts";

const BOARD = "OEET-SPAG-JNEL-VERC";
const svgOf = async (query) => (await send(`/api/image?format=svg&${query}`)).text();
const previewOf = async (path) =>
  (await (await send(path)).text()).match(/property="og:image" content="([^"]*)"/)?.[1].replaceAll("&amp;", "&");

beforeAll(() => freshWorker());

test("a picture is a PNG that any site may use and any cache may keep", async () => {
  const response = await send(`/api/image?board=${BOARD}`);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "image/png",
    "access-control-allow-origin": "*",
    "cache-control": "public, max-age=86400",
  });
  const bytes = await response.arrayBuffer();
  expect([new TextDecoder().decode(bytes.slice(1, 4)), new DataView(bytes).getUint32(16)]).toEqual(["PNG", 560]);
});

test("a word is drawn with or without its accents, and hidden letters leave no trace", async () => {
  expect(await svgOf("board=ET-XA&word=Éta")).toContain('points="88,88 216,88 216,216"');
  expect(await svgOf("board=ÅT-XE&word=åt&lang=en")).toContain('points="88,88 216,88"');
  expect(await svgOf(`board=${BOARD}&hidden=1`)).toBe(await svgOf("size=4"));
});

test.each([
  ["", "bad-board"],
  [`board=${BOARD}&format=gif`, "bad-parameter"],
  [`board=${BOARD}&word=zebra`, "bad-parameter"],
  [`board=${BOARD}&lang=xx`, "unknown-language"],
  ["board=אב-גד", "bad-board"],
  [`board=${"a".repeat(289)}`, "too-large"],
])("%s is refused as %s", async (query, code) => {
  expect(await json(send(`/api/image?${query}`))).toMatchObject({ code });
});

test("a board's preview shows no word, and a game's no letter", async () => {
  const image = "https://example.com/api/image";
  expect(await previewOf(`/b/${BOARD}?word=open`)).toBe(`${image}?board=${BOARD}`);
  expect(await previewOf(`/game?board=${BOARD}&beat=5`)).toBe(`${image}?size=4`);
  expect(await previewOf("/game?date=2027-03-09&size=5")).toBe(`${image}?size=5`);
  expect(await previewOf("/game?board=CAT-DOG")).toBe(`${image}?board=XXX-XXX&hidden=1`);
});
