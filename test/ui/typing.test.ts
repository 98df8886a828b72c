import fc from "fast-check";
import { expect, test } from "vitest";
import { parseBoard } from "../../src/engine/board/parse.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { spellingAfterTap as tap } from "../../src/pages/front/tapping.ts";
import { emptyTyping, erase, folded, isMeantAsBoard, typeText } from "../../src/ui/board-entry/typing.ts";

const start = emptyTyping(3);
const type = (text, lang = "en") => typeText(start, text, { rule: requireLanguage(lang), qIsQu: lang === "en" });

test.each([
  ["Qu u", "en", ["qu", "u"]],
  ["q u", "en", ["qu", "u"]],
  ["qu", "fr", ["q", "u"]],
  ["Äß", "de", ["ae", "ss"]],
  ["a*?", "en", ["a", "*", "*"]],
  ["n\u0303e\u0301", "es", ["ñ", "e"]],
  ["a-#,_", "en", ["a", "", ""]],
])("typing %s in %s", (text, lang, tiles) => {
  expect(folded(type(text, lang).draft, requireLanguage(lang)).tiles.filter((tile) => tile !== null)).toEqual(tiles);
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
  ["a tile that typed letters reach another way", { letters: "e" }, [0], 5, { letters: "et", tapped: [2, 5] }],
  ["the same tile after tapped letters", { letters: "e", tapped: [0] }, [0], 5, { letters: "et", tapped: [0, 5] }],
  ["the Qu after a typed Q", { letters: "q" }, [], 3, { letters: "qu", tapped: [3] }],
  ["an earlier tile", { letters: "eae" }, [0, 1, 2], 0, { letters: "e", tapped: [0] }],
  ["a tile out of reach", { letters: "qu" }, [3], 5, { letters: "qut", tapped: [3, 5] }],
  ["a tile after letters that are not on the board", { letters: "ez" }, [0], 1, { letters: "eza" }],
  ["a blocked cell", { letters: "e" }, [0], 4, { letters: "e" }],
])("tapping %s", (_, before, path, cell, after) => {
  expect(tap(parseBoard("EAE-Qu_T"), before, path, cell)).toEqual(after);
});
