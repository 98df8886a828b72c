import { expect, test } from "vitest";
import { parseBoard } from "../../src/engine/board/parse.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { sceneOf } from "../../src/pages/front/scene.ts";
import { blankState, placeOf, reduce } from "../../src/pages/front/state.ts";
import { typingOf } from "../../src/ui/board-entry/typing.ts";

const dictionaries = Object.fromEntries(["en", "es"].map((code) => [code, { language: requireLanguage(code) }]));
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
