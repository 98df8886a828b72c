import { expect, test } from "vitest";
import { parseBoard } from "../../src/engine/board/parse.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { openLink } from "../../src/pages/front/link.ts";
import { reduce } from "../../src/pages/front/reduce.ts";
import { sceneOf } from "../../src/pages/front/scene.ts";
import { blankState, placeOf } from "../../src/pages/front/state.ts";
import { textsFor } from "../../src/texts/generated/all.ts";
import { resized, typingOf } from "../../src/ui/board-entry/typing.ts";

const dictionaries = Object.fromEntries(["en", "es", "ru"].map((code) => [code, { language: requireLanguage(code) }]));
const finish = (text, how = {}) => ({ type: "finish-board", typing: typingOf(parseBoard(text)), how });
const after = (...actions) => actions.reduce(reduce, reduce(blankState(), finish("AÑO-SET-RIM")));
const scene = (state) => sceneOf(state, dictionaries);
const type = (letters) => ({ type: "type-word", letters });
const CHECK = { type: "check" };
const HINTS = { type: "toggle-hints" };

function judged(state, outcome) {
  return reduce(state, { type: "judged", outcome: { key: scene(state).checks.key, ...outcome } });
}

test("a board keeps its accents for the language that is chosen later", () => {
  expect(scene(after()).board.tiles[1]).toBe("n");
  expect(scene(after({ type: "set-options", changes: { lang: "es" } })).board.tiles[1]).toBe("ñ");
});

test("nothing is searched until it is asked for", () => {
  expect(scene(after(type("set")))).toMatchObject({ solves: false, reply: undefined });
  expect(scene(after(type("set"), CHECK))).toMatchObject({ solves: false, checks: { word: "set" } });
  expect(scene(after(HINTS))).toMatchObject({ solves: true, reply: { kind: "waiting" } });
});

test("a verdict holds only for the word, board, options and list that it was given for", () => {
  const state = judged(after(type("set"), CHECK), { found: { valid: true } });
  expect(scene(state).reply.kind).toBe("verdict");
  for (const changes of [
    [type("sea"), CHECK],
    [finish("SET-AAA"), type("set"), CHECK],
    [{ type: "set-options", changes: { min: 4 } }],
    [{ type: "use-own-list", ownList: { edition: 1 } }],
  ]) {
    expect(scene(changes.reduce(reduce, state)).reply.kind).toBe("waiting");
  }
});

test.each(["retry", "check"])("%s asks again after a failure, with the word kept", (type_) => {
  const failed = judged(after(type("set"), CHECK), { problem: "No connection" });
  expect(scene(failed).reply).toEqual({ kind: "problem", message: "No connection" });
  expect(scene(reduce(failed, { type: type_ }))).toMatchObject({ reply: { kind: "waiting" }, checks: { word: "set" } });
});

test("hints follow the typing, and after a valid word start afresh", () => {
  expect(after(HINTS, type("se"))).toMatchObject({ asks: "hints", letters: "se" });
  const checked = after(type("set"), CHECK);
  expect(reduce(judged(checked, { found: { valid: true } }), HINTS).letters).toBe("");
  expect(reduce(judged(checked, { found: { valid: false } }), HINTS).letters).toBe("set");
});

test("editing keeps the finished board and how its tiles lie, and New keeps its size", () => {
  const turned = after({ type: "rotate" }, { type: "edit" });
  expect(turned).toMatchObject({ turns: 0, board: { rows: 3 }, typing: { draft: { tiles: [..."rsaieñmto"] } } });
  expect(reduce(turned, { type: "new-board" })).toMatchObject({
    turns: 0,
    typing: { draft: { tiles: Array(9).fill(null) } },
  });
});

test("returning to a place restores all of it, and closes what was open", () => {
  const before = after({ type: "rotate" }, HINTS, type("se"));
  const later = [finish("CAT-DOG"), { type: "set-options", changes: { lang: "es" } }, { type: "share" }].reduce(
    reduce,
    before,
  );
  const back = reduce(later, { type: "return", place: placeOf(before) });
  expect([placeOf(back), back.dialog]).toEqual([placeOf(before), undefined]);
});

const solved = (state, ...words) =>
  reduce(state, {
    type: "solved",
    outcome: { key: scene(state).key, found: { words: words.map((word) => ({ word, common: true })) } },
  });
const spell = (letters, tapped) => ({ type: "spell", spelling: { letters, tapped } });

test("a nudge lasts while the tiles follow its word, and gives way to next letters when they stray", () => {
  const asked = solved(after(HINTS), "an", "time", "set");
  expect(scene(asked).reply.nudging).toMatchObject({ target: { word: "time" }, step: 0, next: { tapped: [5] } });
  expect(scene(reduce(asked, spell("ti", [5, 7]))).reply.nudging).toMatchObject({ step: 2, next: { letters: "tim" } });
  expect(scene(reduce(asked, spell("s", [3]))).reply.kind).toBe("guide");
  expect(scene(solved(after(type("ti"), HINTS), "time")).reply.kind).toBe("guide");
});

test("a nudge leads to no word that was found or passed over", () => {
  const found = judged(after(type("time"), CHECK), { found: { valid: true, word: "time" } });
  const asked = solved(reduce(found, HINTS), "an", "time", "set");
  expect(scene(asked).reply.nudging.target.word).toBe("set");
  const passed = reduce(asked, { type: "renew-nudge", passed: ["time", "set"] });
  expect(scene(passed).reply.nudging.target).toBeUndefined();
});

test("typing goes on from a tapped wild tile", () => {
  const state = after({ type: "new-board" }, finish("1x4:CA*S"), spell("ca*", [0, 1, 2]), type("ca*s"), CHECK);
  expect(scene(solved(state, "cat", "cats")).checks.word).toBe("cats");
});

test("Latin letters that look like Cyrillic ones are those, on a Russian board and in its word", () => {
  const state = after(finish("KOT-ЖАR"), { type: "set-options", changes: { lang: "ru" } }, type("KOT"), CHECK);
  expect(scene(state)).toMatchObject({ board: { tiles: [..."котжа", "r"] }, checks: { word: "кот" } });
});

test("the word outlives an edit, but not a new or a pasted board", () => {
  const checked = after(type("set"), CHECK);
  const then = (...actions) => actions.reduce(reduce, checked);
  expect(then({ type: "edit" }, finish("ANA-SET-RIM"))).toMatchObject({ letters: "set", asks: "verdict" });
  expect(then({ type: "new-board" }, finish("ANA-SET-RIM")).letters).toBe("");
  expect(then(finish("ANA-SET-RIM", { wasPasted: true })).letters).toBe("");
});

test("letters typed past a board's end fill a larger one, unless they were a word", () => {
  const typed = after({ type: "new-board" }, finish("ABC-DEF-GHI", { wasTyping: true }), type("jklmnop"));
  const grown = (state) => {
    const editing = reduce(state, { type: "edit" });
    return reduce(editing, { type: "resize", typing: resized(editing.typing, 4), keyboard: {} });
  };
  expect(grown(typed)).toMatchObject({ letters: "", typing: { draft: { tiles: [..."abcdefghijklmnop"] } } });
  const kept = grown(judged(reduce(typed, CHECK), { found: { valid: true } }));
  expect([kept.letters, kept.typing.draft.tiles.indexOf(null)]).toEqual(["jklmnop", 9]);
});

test.each([
  ["min=abc", /min/],
  ["rules=x", /rules/],
  ["distinct=maybe", /distinct/],
  ["goal=a1", /a1/],
  ["goal=set&clue=a&clue=b", /clue/],
])("a link with %s keeps its board, its word and its other options", (bad, cause) => {
  const query = new URLSearchParams(`lang=es&word=set&${bad}`);
  const { state, refusal } = openLink("AÑO-SET-RIM", query, dictionaries, textsFor("en").engine);
  expect(state).toMatchObject({
    board: { rows: 3 },
    letters: "set",
    options: { lang: "es" },
    remark: { isProblem: true },
  });
  expect([state.remark.message, refusal.code]).toEqual([expect.stringMatching(cause), "bad-parameter"]);
});
