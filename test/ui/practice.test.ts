import { expect, test } from "vitest";
import { parseBoard, solve } from "../../src/index.ts";
import { DROP_ACCENTS } from "../../src/languages/fold.ts";
import * as make from "../../src/pages/make/state.ts";
import { sheetOfBoard, sheetOfGoal } from "../../src/pages/print/state.ts";
import { BOARD, DICTIONARY } from "../engine/game/games.ts";

test("/make keeps the seed for another size, and drops a board that was overtaken", () => {
  const asked = [
    { type: "type", text: "cat" },
    { type: "make", seed: "1" },
  ].reduce(make.reduce, make.blankState());
  const resized = make.reduce(asked, { type: "set", changes: { size: 6 } });
  expect(resized.recipe).toEqual({ text: "cat", lang: "en", size: 6, seed: "1" });
  const answer = ({ recipe }) => make.reduce(resized, { type: "made", outcome: { recipe, problem: "No." } });
  expect([asked, resized].map(answer).map(make.isMaking)).toEqual([true, false]);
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
