import fc from "fast-check";
import { expect, test } from "vitest";
import { readCatalog } from "../../scripts/build/catalog.ts";
import { readAsset } from "../../scripts/deploy/remote-kv.ts";
import { DATA, MEANINGS } from "../../scripts/paths.ts";
import { createApp } from "../../src/server/app.ts";
import { createStore } from "../../src/server/create-store.ts";
import { openApiDocument } from "../../src/server/openapi/document.ts";
import { READERS } from "../../src/texts/readers.ts";
import { contractOf } from "../server/open-api.ts";
import { FUZZ } from "./settings.ts";

const catalog = readCatalog();
const folderOf = (asset) => (Object.values(catalog.meanings).includes(asset) ? MEANINGS : DATA);
const read = async (asset) => new Uint8Array(readAsset(folderOf(asset), asset)).buffer;
const store = createStore(catalog, { read });
const app = createApp();
const contract = contractOf(openApiDocument);

const MARKUP = "<b onclick=x>";
const mostly = (usual, odd, weight = 15) => fc.oneof({ arbitrary: usual, weight }, odd);
const pieces = (list, minLength, maxLength) => fc.string({ unit: fc.constantFrom(...list), minLength, maxLength });

const LETTERS = [..."aaeeeiioulnrrssttcdpQAEéñßäĳİк", "qu", "Qu", "e\u0301"];
const NOISE = [..."-/|,; \n\r\t_#.:x×\"'%&+=?\\0147\0\u00a0\ufeff\ud800😀", "4x4:", "1x3:", "__proto__", MARKUP];
const oddText = fc.oneof(
  pieces([...LETTERS, ...NOISE], 0, 30),
  fc.string({ unit: "binary" }),
  fc.constantFrom("", "__proto__", "constructor", "null", "1e9", "a".repeat(600), "ß".repeat(512), `"'>${MARKUP}`),
);
const oddValue = fc.oneof(oddText, fc.jsonValue({ maxDepth: 2 }));

const flag = fc.constantFrom(true, false, "on", "0", 1);
const word = pieces(LETTERS, 1, 5);
const words = fc.oneof(fc.array(mostly(word, oddValue, 40)), pieces([...LETTERS, " ", "\n", ",", "3"], 0, 60));
const board = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 2, max: 6 }), fc.constantFrom("-", " ", "\n", "/"))
  .chain(([rows, columns, between]) =>
    fc
      .array(pieces([..."aaeeeiioulnrrssttcdpqéñ_"], columns, columns), { minLength: rows, maxLength: rows })
      .map((lines) => lines.join(between)),
  );

const FIELDS = {
  board: mostly(board, pieces([...LETTERS, ...NOISE], 0, 40), 8),
  word,
  players: fc.array(fc.record({ name: mostly(fc.string(), oddValue), words }), { maxLength: 9, size: "xsmall" }),
  prefix: word,
  lang: fc.constantFrom(...Object.keys(catalog.dictionaries)),
  ui: fc.constantFrom(...READERS),
  rules: fc.constantFrom("letters", "classic", "big", "super", "hunt"),
  list: fc.constantFrom("all", "family", "common"),
  min: fc.oneof(fc.nat(8), fc.maxSafeNat()),
  size: fc.integer({ min: 4, max: 6 }),
  seed: fc.string(),
  column: fc.nat(2),
  dictionary: words,
  accept: fc.array(word),
  distinct: flag,
  qu: flag,
  paths: flag,
  strike: flag,
  format: fc.constantFrom("png", "svg"),
  order: fc.constantFrom("longest", "alphabetical"),
  limit: fc.nat(5),
};
const fields = fc.record(
  Object.fromEntries(Object.entries(FIELDS).map(([name, usual]) => [name, mostly(usual, oddValue, 30)])),
  { requiredKeys: ["board", "word", "players"] },
);

const routes = app.routes.map(({ method, path }) => ({ method, path }));
const readsFields = ({ path }) => /^\/(api|b)\b/.test(path);
const route = mostly(
  mostly(fc.constantFrom(...routes.filter(readsFields)), fc.constantFrom(...routes)),
  fc.record({
    method: fc.constantFrom("GET", "POST", "PUT", "DELETE", "OPTIONS"),
    path: fc
      .tuple(fc.constantFrom("/", "/api/", "/api/solve", "/data/", "/b/"), oddText)
      .map((parts) => parts.join("")),
  }),
);

/** Cuts the request's text, or puts something into it, after it was encoded. */
const mangling = mostly(
  fc.constant(undefined),
  fc.tuple(fc.nat(), fc.constantFrom("", "%", "%ff", "&", '"', "}", "\0")),
  9,
);

function mangle(text, change) {
  if (!change) return text;
  const at = change[0] % (text.length + 1);
  return text.slice(0, at) + (change[1] && change[1] + text.slice(at));
}

function requestOf({ method, path }, fields, change) {
  const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value)).toWellFormed();
  const url = `https://example.com${path.replace(/:\w+.*/, encodeURIComponent(asText(fields.board)))}`;
  if (method === "POST") return new Request(url, { method, body: mangle(JSON.stringify(fields), change) });
  const query = new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, asText(value)]));
  return new Request(`${url}?${mangle(`${query}`, change)}`, { method: method === "ALL" ? "GET" : method });
}

test(`${FUZZ.numRuns} requests each end in a result or a typed refusal`, async () => {
  const statuses = {};
  await fc.assert(
    fc.asyncProperty(route, fields, mangling, async (route, fields, change) => {
      const request = requestOf(route, fields, change);
      const response = await app.fetch(request, { store });
      const { status } = response;
      statuses[status] = (statuses[status] ?? 0) + 1;
      expect(status).toBeLessThan(500);

      const { pathname } = new URL(request.url);
      const text = await response.text();
      if (/^(text\/html|image\/)/.test(response.headers.get("Content-Type"))) {
        expect(text.toLowerCase()).not.toContain(MARKUP);
      } else if (openApiDocument.paths[pathname]?.[request.method.toLowerCase()]) {
        contract.expectAnswer(request.method, pathname, response, JSON.parse(text));
      } else if (status >= 400) {
        expect(JSON.parse(text)).toMatchObject({ status, code: expect.any(String), detail: expect.any(String) });
      }
    }),
    FUZZ,
  );
  if (process.env.FUZZ_RUNS) console.log("Statuses:", statuses);
  // The inputs must reach both the searches and the refusals.
  expect(Math.min(statuses[200], statuses[400])).toBeGreaterThan(FUZZ.numRuns / 10);
});
