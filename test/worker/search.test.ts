import { describe, expect, test } from "vitest";
import { BOARD } from "../server/sample-data.ts";
import { json, post, send, wordsOf } from "./harness.ts";

const solve = (query = "") => send(`/api/solve?board=${BOARD}&${query}`);
const ALL = ["clean", "cleaner", "gape", "lean", "open", "pager", "panel", "pee", "so"];

describe("GET", () => {
  test("solve lists every valid word of a board in any notation", async () => {
    const solution = await json(send("/api/solve?board=oeet+spag+jnel+verc"));
    expect(solution).toMatchObject({ board: BOARD, lang: "en", count: 9, points: 39, notes: [] });
    expect(solution.words.map(({ word }) => word)).toEqual(ALL);
    expect(solution.words[0]).toEqual({ word: "clean", points: 5, common: true });
  });

  test("nudge leads to one easy word, a tile at a time, and never to a rude or a short one", async () => {
    const nudge = (query) => json(send(`/api/nudge?board=${BOARD}&${query}`));
    expect(await nudge("found=lean")).toMatchObject({ length: 4, letters: "", path: [] });
    expect(await nudge("found=lean&step=3")).not.toHaveProperty("word");
    expect(await nudge("found=LEAN&step=4")).toMatchObject({ letters: "open", path: [0, 5, 10, 9], word: "open" });
    expect(await nudge("found=clean,cleaner,gape,lean,open,pager,panel")).toEqual({ length: 0, letters: "", path: [] });
    expect(await nudge("step=-1")).toMatchObject({ status: 400, code: "bad-parameter" });
  });

  test("a lone Q gets a note only while the caller has not said what it means", async () => {
    const notes = async (query) => (await json(send(`/api/solve?board=AQ-SO${query}`))).notes.length;
    expect([await notes(""), await notes("&qu=0"), await notes("&qu=1")]).toEqual([1, 0, 0]);
  });

  test.each([
    ["rules=big", ["cleaner", "clean", "gape", "lean", "open", "pager", "panel"].sort()],
    ["min=6", ["cleaner"]],
    ["rules=big&min=0", ALL],
    ["list=family", ALL.filter((word) => word !== "pee")],
    ["list=common", ALL.filter((word) => word !== "pee" && word !== "gape")],
    ["lang=&rules=&min=&distinct=&qu=&list=&ui=&paths=", ALL],
    ["utm_source=table&__proto__=x&dictionary=so", ALL],
  ])("solve with %s", async (query, words) => {
    expect(await wordsOf(solve(query))).toEqual(words);
  });

  test.each([
    ...["true", "1", "on", "True"].map((flag) => [flag, false]),
    ...["false", "0"].map((flag) => [flag, true]),
  ])("distinct=%s", async (flag, hasCleaner) => {
    expect((await wordsOf(solve(`distinct=${flag}`))).includes("cleaner")).toBe(hasCleaner);
  });

  test("paths gives each word's cells", async () => {
    expect((await json(solve("paths=true"))).words.at(-1)).toMatchObject({ word: "so", path: [4, 0] });
  });

  test("a lone Q gets a note, and qu reads it as Qu", async () => {
    expect(await json(send("/api/solve?board=qi-et"))).toMatchObject({
      count: 0,
      notes: [expect.stringMatching("qu")],
    });
    expect(await json(send("/api/solve?board=qi-et&qu=1"))).toMatchObject({ board: "QuI-ET", count: 1, notes: [] });
  });

  test("hint gives the next letters, or the first ones", async () => {
    expect(await json(send(`/api/hint?board=${BOARD}&prefix=PA`))).toEqual({
      board: BOARD,
      rows: 4,
      columns: 4,
      tiles: [..."oeetspagjnelverc"],
      prefix: "pa",
      isWord: false,
      letters: [
        { letter: "g", words: 1, cells: [7] },
        { letter: "n", words: 1, cells: [9] },
      ],
    });
    const { letters } = await json(send(`/api/hint?board=${BOARD}&prefix=`));
    expect(letters.map(({ letter }) => letter).join("")).toBe("cglops");
  });

  test("check gives a verdict in the reader's language", async () => {
    const check = (query) => json(send(`/api/check?board=${BOARD}&${query}`));
    expect(await check("word=Open")).toMatchObject({ word: "open", valid: true, points: 4, path: [0, 5, 10, 9] });
    expect(await check("word=speak")).toMatchObject({
      reasons: ["not-on-board"],
      message: "There is no K on the board.",
    });
    expect((await check("word=zz&ui=de")).message).toContain("Wörterbuch");
  });

  test("a board is folded by its language", async () => {
    expect((await json(send("/api/solve?lang=fr&board=1x4:MÈRE"))).words).toMatchObject([{ spellings: ["mère"] }]);
    expect(await wordsOf(send("/api/solve?lang=de&board=1x4:BÄR"))).toEqual(["baer"]);
  });

  test("an operator's list is a language like any other", async () => {
    expect(await json(send("/api/solve?lang=russian&board=1x3:КОТ"))).toMatchObject({ lang: "russian", count: 2 });
    expect(await wordsOf(send("/api/solve?lang=escuela&board=1x3:AÑO"))).toEqual(["año"]);
  });
});

describe("POST", () => {
  test.each([
    ["solve", { paths: true, min: 5 }],
    ["hint", { prefix: "clean", distinct: false }],
    ["check", { word: "pee", list: "family", ui: "fr" }],
  ])("%s answers as GET does", async (route, options) => {
    const fields = { board: BOARD, ...options };
    const answer = await json(post(`/api/${route}`, { ...fields, rules: null }));
    expect(answer.board).toBe(BOARD);
    expect(answer).toEqual(await json(send(`/api/${route}?${new URLSearchParams(fields)}`)));
  });

  test.each([[["Peso", "nap", "zebra"]], ["3\r\nPeso, nap;zebra\r\n"]])(
    "takes the caller's words as %j",
    async (list) => {
      const fields = { board: BOARD, dictionary: list };
      expect(await json(post("/api/solve", fields))).toMatchObject({ lang: "custom", count: 2, notes: [] });
      expect((await json(post("/api/hint", { ...fields, prefix: "na" }))).letters).toMatchObject([{ letter: "p" }]);
      expect((await json(post("/api/check", { ...fields, word: "open" }))).reasons).toEqual(["not-in-dictionary"]);
    },
  );

  test("the caller's words follow a language's rule only when one is named", async () => {
    const dictionary = ["bär"];
    expect(await wordsOf(post("/api/solve", { board: "1x3:BÄR", dictionary }))).toEqual(["bär"]);
    expect(await wordsOf(post("/api/solve", { board: "1x3:BAR", dictionary }))).toEqual(["bar"]);
    expect(await wordsOf(post("/api/solve", { board: "1x4:BAER", dictionary, lang: "de" }))).toEqual(["baer"]);
  });

  test.each(["solve", "hint", "check"])("%s notes the entries that it skipped", async (route) => {
    const answer = await json(
      post(`/api/${route}`, {
        board: BOARD,
        ...(route === "check" && { word: "so" }),
        dictionary: ["so", "so open", "r2d2"],
      }),
    );
    expect(answer.notes).toEqual([expect.stringMatching(/Skipped 2 entries.*so open/)]);
  });

  test("the query's fields count unless the body has them", async () => {
    expect(await wordsOf(post("/api/solve?min=6&board=ab-cd", { board: BOARD }))).toEqual(["cleaner"]);
  });

  const text = JSON.stringify({ board: "1x4:MÈRE", lang: "fr" });
  const units = (text) => [...text].map((character) => character.charCodeAt(0));
  test.each([
    ["UTF-8 with a byte order mark", `\ufeff${text}\r\n`],
    ["UTF-16", new Uint16Array(units(`\ufeff${text}`))],
    ["Windows-1252", new Uint8Array(units(text))],
  ])("reads a body in %s", async (_, body) => {
    expect(await wordsOf(send("/api/solve", { method: "POST", body }))).toEqual(["mere"]);
  });
});
