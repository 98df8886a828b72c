import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { SeededRandom } from "../../src/engine/game/random.ts";
import { Dictionary } from "../../src/index.ts";
import { HTTP_TEXTS } from "../../src/texts/http.ts";
import { READERS } from "../../src/texts/readers.ts";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send } from "./harness.ts";

async function expectProblem(pending, status, code, detail) {
  const response = await pending;
  expect(await response.json()).toEqual({
    type: "about:blank",
    title: expect.any(String),
    status,
    code,
    detail: expect.stringContaining(detail),
  });
  expect(response.status).toBe(status);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/problem+json",
    "cache-control": "no-store",
    "access-control-allow-origin": "*",
  });
  expect(response.headers.has("ETag")).toBe(false);
  return response;
}

/** A refusal that comes before any dictionary is read or packed. */
async function expectEarlyProblem(request, ...problem) {
  const work = [vi.spyOn(env.DATA, "get"), vi.spyOn(Dictionary, "fromWords")];
  await expectProblem(request(), ...problem);
  for (const spy of work) expect(spy).not.toHaveBeenCalled();
}

const solve = `/api/solve?board=${BOARD}`;

test.each([
  ["/api/solve", "bad-board", "The board is empty"],
  ["/api/solve?board=", "bad-board", "The board is empty"],
  ["/api/solve?board=abcd-efgh-ijk-mnop", "bad-board", "Row 3 has 3 tiles, the others have 4"],
  ["/api/solve?board=%E0%A4%A", "bad-board", "not a letter"],
  [
    `${solve}&rules=chess`,
    "bad-parameter",
    "“rules” cannot be “chess”. Choose one of: letters, classic, big, super, hunt.",
  ],
  [`${solve}&list=rude`, "bad-parameter", "all, family, common"],
  [`${solve}&distinct=maybe`, "bad-parameter", "“distinct” cannot be “maybe”"],
  [`${solve}&ui=xx`, "bad-parameter", "en, fr, es, de, it, nl"],
  ...["-1", "2.5", "1e3", "0x10", "three"].map((min) => [`${solve}&min=${min}`, "bad-parameter", `not “${min}”`]),
  [`/api/check?board=${BOARD}&word=`, "bad-parameter", "“word” is missing"],
  ["/api/define?word=+", "bad-parameter", "Enter a word"],
  ["/api/board?size=7", "bad-parameter", "Choose one of: 4, 5, 6."],
])("GET %s is refused as %s", (path, code, detail) => expectEarlyProblem(() => send(path), 400, code, detail));

test.each(["xx", "__proto__", "constructor", "toString", "hasOwnProperty"])("lang=%s is unknown", async (lang) => {
  const problem = [400, "unknown-language", `“${lang}”. Choose one of: en, fr, de, russian, escuela.`];
  for (const path of [solve, "/api/define?word=so", "/api/board?size=4", "/api/board?seed=1"]) {
    await expectProblem(send(`${path}&lang=${lang}`), ...problem);
  }
  await expectProblem(post("/api/solve", { board: BOARD, lang, dictionary: ["so"] }), ...problem);
});

test.each([
  ["solve", { board: ["a"] }, "“board” must be text"],
  ["solve", { min: { toString: 1 } }, "“min” must be a whole number"],
  ["solve", { dictionary: [1] }, "“dictionary” must be a list of words"],
  ["solve", { dictionary: {} }, "“dictionary” must be a list of words"],
  ["solve", { dictionary: [] }, "no usable word"],
  ["solve", { dictionary: "" }, "no usable word"],
  ["score", {}, "“players” is missing"],
  ["score", { players: [] }, "“players” is missing or empty"],
  ["score", { players: "A" }, "“players” must be a list"],
  ["score", { players: ["A"] }, "Each entry of “players” must be an object"],
  ["score", { players: [{ name: "A" }] }, "“words” is missing"],
  ["score", { players: [{ name: "A", words: [null] }] }, "“words” must be a list of words"],
])("POST %s with %j is refused", (route, fields, detail) =>
  expectEarlyProblem(() => post(`/api/${route}`, { board: BOARD, ...fields }), 400, "bad-parameter", detail),
);

test.each([undefined, "", "{", "[]", "null", '"text"', "board=abcd", "\0"])("the body %j is refused", (body) =>
  expectProblem(send("/api/solve", { method: "POST", body }), 400, "bad-parameter", "must be a JSON object"),
);

const player = (words) => ({ name: "A", words: Array(words).fill("so") });
const paddedTo = (bytes) => JSON.stringify({ board: BOARD }).padEnd(bytes);

test.each([
  ["cells", 256, "256 cells", (n) => send(`/api/solve?board=1x${n}:${"z".repeat(n)}`)],
  ["letters of a word", 512, "512 characters", (n) => send(`/api/check?board=${BOARD}&word=${"a".repeat(n)}`)],
  ["letters of a prefix", 512, "512 characters", (n) => send(`/api/hint?board=${BOARD}&prefix=${"a".repeat(n)}`)],
  ["letters to define", 512, "512 characters", (n) => send(`/api/define?word=${"a".repeat(n)}`)],
  ["characters of a seed", 100, "100 characters", (n) => send(`/api/board?seed=${"a".repeat(n)}`)],
  ["players", 40, "40 entries", (n) => post("/api/score", { board: BOARD, players: Array(n).fill(player(1)) })],
  ["words of a player", 500, "500", (n) => post("/api/score", { board: BOARD, players: [player(n)] })],
  ["bytes", 512 * 1024, "512 KiB", (n) => send("/api/solve", { method: "POST", body: paddedTo(n) })],
  [
    "bytes with no length",
    512 * 1024,
    "512 KiB",
    (n) => send("/api/solve", { method: "POST", body: new Blob([paddedTo(n)]).stream().pipeThrough(unsized()) }),
  ],
])("%s: %i are allowed, and one more is refused before any work", async (_, limit, detail, request) => {
  await expectEarlyProblem(() => request(limit + 1), 413, "too-large", detail);
  expect((await request(limit)).status).toBe(200);
});

test("a list that is typed as one text has the same limit", async () => {
  const players = [{ name: "A", words: "so ".repeat(501) }];
  await expectProblem(post("/api/score", { board: BOARD, players }), 413, "too-large", "500");
});

test("a list that fits the body but not the isolate's memory is refused", async () => {
  const random = new SeededRandom("letters");
  const word = () => Array.from({ length: 500 }, () => String.fromCharCode(97 + random.below(26))).join("");
  const dictionary = Array.from({ length: 1000 }, word);
  await expectProblem(post("/api/solve", { board: BOARD, dictionary }), 413, "too-large", "list");
});

function unsized() {
  return new TransformStream({ transform: (chunk, controller) => controller.enqueue(chunk) });
}

test("a hopeless search is too hard", async () => {
  // The word needs every A, and no path can enter more than one of the dead ends at the bottom.
  const rows = ["ca_______", ...Array(6).fill("_aaaaaaa_"), "aaaaaaaaa", "a_a_a_a_a", "a_a_a_a_a"];
  const word = `c${"a".repeat(rows.join("").split("a").length - 1)}`;
  await expectProblem(post("/api/solve", { board: rows.join("-"), dictionary: [word] }), 422, "too-hard", "too hard");
});

test.each(["/api/", "/api/solver", "/api/solve/", "/data/", "/data/__proto__", "/nothing"])("%s is not found", (path) =>
  expectProblem(send(path), 404, "not-found", path),
);

test.each([
  ["PUT", "/api/solve", "GET, HEAD, POST, OPTIONS"],
  ["GET", "/api/score", "POST, OPTIONS"],
  ["POST", "/api/languages", "GET, HEAD, OPTIONS"],
  ["DELETE", "/data/any", "GET, HEAD, OPTIONS"],
])("%s %s names the methods that it takes", async (method, path, allow) => {
  const response = await expectProblem(send(path, { method }), 405, "method-not-allowed", method);
  expect(response.headers.get("Allow")).toBe(allow);
});

test.each(READERS)("details come in %s", async (ui) => {
  const texts = HTTP_TEXTS[ui];
  const detail = async (response) => (await json(response)).detail;
  expect(await detail(send(`/api/solve?board=abc&ui=${ui}`))).toBe(texts.notSquare({ tiles: 3 }));
  expect(await detail(send(`/api/nothing?ui=${ui}`))).toBe(texts.notFound({ path: "/api/nothing" }));
  expect(await detail(post("/api/check", { board: BOARD, ui }))).toBe(texts.missing({ name: "word" }));
  expect(await detail(post(`/api/check?ui=${ui}`, []))).toBe(texts.notJson);
  expect(READERS.filter((reader) => HTTP_TEXTS[reader].notJson === texts.notJson)).toEqual([ui]);
});

test("a bug is logged, and the caller learns nothing of it", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const bug = new TypeError("private detail");
  vi.spyOn(Dictionary, "fromWords").mockImplementation(() => {
    throw bug;
  });
  await expectProblem(post("/api/solve", { board: BOARD, dictionary: "so" }), 500, "internal-error", "on our side");
  expect(log).toHaveBeenCalledWith(bug);
});
