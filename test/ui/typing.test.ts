import fc from "fast-check";
import { expect, test } from "vitest";
import { tap } from "../../src/browser/pages/front/tapping.ts";
import { erase, isMeantAsBoard, typeText } from "../../src/browser/typing.ts";
import { parseBoard } from "../../src/engine/board/parse.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { emptyDraft } from "../../src/ui/components/board-entry.tsx";

const start = { draft: emptyDraft(3), cursor: 0 };
const type = (text, lang = "en") => typeText(start, text, { rule: requireLanguage(lang), qIsQu: lang === "en" });

test.each([
  ["Qu u", "en", ["qu", "u"]],
  ["q u", "en", ["qu", "u"]],
  ["qu", "fr", ["q", "u"]],
  ["Äß", "de", ["ae", "ss"]],
  ["n\u0303e\u0301", "es", ["ñ", "e"]],
  ["a-#,_", "en", ["a", "", ""]],
])("typing %s in %s", (text, lang, tiles) => {
  expect(type(text, lang).draft.tiles.filter((tile) => tile !== null)).toEqual(tiles);
});

test("backspace undoes any typing, a tile at a time", () => {
  const property = fc.property(fc.stringMatching(/^[aquU_ ]{0,14}$/), (text) => {
    let typing = type(text);
    for (let tiles = typing.cursor; tiles > 0; tiles--) typing = erase(typing);
    expect(typing).toMatchObject(start);
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["O E E T", false],
  ["beautiful", false],
  ["abc def ghi", true],
  ["1x4:DATA", true],
  ["oeetspagjnelverc\n", true],
])("is %j meant as a board", (text, isBoard) => {
  expect(isMeantAsBoard(text, 16)).toBe(isBoard);
});

test.each([
  ["a tile that the letters reach another way", { letters: "e", path: [0] }, 5, { letters: "et", path: [2, 5] }],
  ["the Qu after a typed Q", { letters: "q", path: [] }, 3, { letters: "qu", path: [3] }],
  ["an earlier tile", { letters: "eae", path: [0, 1, 2] }, 0, { letters: "e", path: [0] }],
  ["a tile out of reach", { letters: "qu", path: [3] }, 5, { letters: "qut", path: [3, 5] }],
  ["a tile after letters that are not on the board", { letters: "ez", path: [0] }, 1, { letters: "eza", path: [0] }],
  ["a blocked cell", { letters: "e", path: [0] }, 4, { letters: "e", path: [0] }],
])("tapping %s", (_, before, cell, after) => {
  expect(tap(parseBoard("EAE-Qu_T"), before, cell)).toEqual(after);
});
