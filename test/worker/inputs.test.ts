import { expect, test } from "vitest";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send, wordsOf } from "./harness.ts";

test.each([
  ["oeet\r\nspag\r\njnel\r\nverc\r\n", BOARD],
  ["\tC\tA\t\nT\tS\tO\tE\n\tA\tD\t", "_CA_-TSOE-_AD_"],
  [" CA \nTSOE\nRNDE\n AD ", "_CA_-TSOE-RNDE-_AD_"],
  ['[["a","#"],["?","qu"]]', "A_-*Qu"],
  [`Try https://example.org/b/${BOARD}?rules=big today`, BOARD],
])("%j is the same board in a path, a query and a body", async (text, board) => {
  const encoded = encodeURIComponent(text);
  for (const page of [`/b/${encoded}`, `/b?board=${encoded}`]) {
    expect((await send(page, { redirect: "manual" })).headers.get("Location")).toBe(`/b/${board}`);
  }
  expect((await json(send(`/api/solve?board=${encoded}`))).board).toBe(board);
  expect((await json(post("/api/solve", { board: text }))).board).toBe(board);
});

test.each(["solve?paths=1", "hint?prefix=qu", "check?word=quiet"])(
  "%s says what its cell numbers refer to",
  async (route) => {
    const answer = await json(send(`/api/${route}&board=QuI_-*ET`));
    expect(answer).toMatchObject({ rows: 2, columns: 3, tiles: ["qu", "i", "", "*", "e", "t"] });
  },
);

test.each([
  [`solve?board=${BOARD}&language=fr`, "lang"],
  [`solve?board=${BOARD}&Lang=fr`, "lang"],
  [`solve?board=${BOARD}&rule=big`, "rules"],
  [`solve?board=${BOARD}&min_length=4`, "min"],
  [`solve?board=${BOARD}&distnict=1`, "distinct"],
  [`hint?board=${BOARD}&prefx=pa`, "prefix"],
  ["define?word=so&locale=fr", "lang"],
  ["board?seed=a&szie=5", "size"],
])("%s is answered with a note that names “%s”", async (route, near) => {
  expect((await json(send(`/api/${route}`))).notes).toEqual([expect.stringContaining(`Did you mean “${near}”?`)]);
});

test("an unknown field with no near one is only named, in a body too and in the reader's language", async () => {
  const { notes } = await json(post("/api/solve", { board: BOARD, word: "so", ui: "de" }));
  expect(notes).toEqual(["„word“ ist kein Feld dieser Route und wurde ignoriert."]);
});

test("column picks the words of a posted table", async () => {
  const fields = { board: BOARD, dictionary: "open,lean\npager,panel" };
  expect((await json(post("/api/solve", fields))).notes).toEqual([expect.stringContaining("“column”")]);
  expect(await wordsOf(post("/api/solve", { ...fields, column: 2 }))).toEqual(["lean", "panel"]);
  expect(await json(post("/api/solve", { ...fields, column: 3 }))).toMatchObject({ code: "bad-parameter" });
});
