import { expect, test } from "vitest";
import { parseBoard, solve } from "../../src/index.ts";
import { DROP_ACCENTS } from "../../src/languages/fold.ts";
import * as make from "../../src/pages/make/state.ts";
import { sheetOfBoard, sheetOfGoal } from "../../src/pages/print/state.ts";
import { rowOf } from "../../src/ui/word-rows/rows.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";

test("/make calls off its boards when the words change, and drops a reading that was overtaken", () => {
  const after = (state, ...actions) => actions.reduce(make.reduce, state);
  const asked = after(make.blankState(), { type: "type", text: "cat" }, { type: "make", seed: "1" });
  expect(after(asked, { type: "set", changes: { size: 6 } }).order).toEqual({ seed: "1" });
  const retyped = after(asked, { type: "type", text: "cats" });
  expect(retyped.order).toBeUndefined();
  expect(after(retyped, { type: "read", source: asked.source, text: "cat", list: make.NO_ROWS })).toBe(retyped);
  expect(after(retyped, { type: "fail", source: asked.source, problem: "No." })).toBe(retyped);
});

test("/make goes on making its boards while a clue is typed, but not once a word is left out", () => {
  const row = rowOf("cat", "cat");
  const asked = { ...make.blankState(), list: { rows: [row], notes: [] }, order: { seed: "1" } };
  const orderAfter = (edit) => make.reduce(asked, { type: "edit", row, edit }).order;
  expect(orderAfter({ clue: "chat" })).toBe(asked.order);
  expect(orderAfter({ isIn: false })).toBeUndefined();
  expect(orderAfter({ written: "cats" })).toBeUndefined();
});

test("a goal's sheet keeps its order, joins words that tiles spell alike and names what is not on the board", () => {
  expect(sheetOfGoal(parseBoard("CA-EF"), ["face", "café", "cafe", "feu"], DROP_ACCENTS)).toMatchObject({
    words: [
      { word: "face", path: [3, 1, 0, 2] },
      { word: "cafe", spellings: ["café", "cafe"] },
    ],
    strays: ["feu"],
  });
});

test("any other board's sheet has everyday words, the shortest first, and none that offends", () => {
  const sheet = sheetOfBoard(solve(BOARD, DICTIONARY, { paths: true }).words);
  expect(sheet.words.map(({ word }) => word).join(" ")).toBe("pa so age lean open clean pager panel cleaner");
});
