import { join } from "node:path";
import { expect, test } from "vitest";
import { entriesOf } from "../../scripts/words/dictionary.ts";
import { matcher } from "../../scripts/words/patterns.ts";
import { requireLanguage } from "../../src/languages/index.ts";
import { scratch } from "../support/scratch.ts";

function entries(words, recipe = {}, frequent = "") {
  const folder = scratch({ words, frequent });
  const files = { sources: [{ file: join(folder, "words") }], frequencies: join(folder, "frequent"), licences: [] };
  return [...entriesOf(requireLanguage("fr"), { ...files, ...recipe })];
}
const wordsOf = (...args) => entries(...args).map(({ word }) => word);

test.each([
  ["cat", ["cat"], ["cats", "scat"]],
  ["cat*", ["cat", "cats"], ["scat"]],
  ["*cat", ["cat", "scat"], ["cats"]],
  ["*cat*", ["cat", "scatter"], ["cut"]],
  ["c*t", ["ct", "coat"], ["coats", "scat"]],
  ["cat(|s|ty) dog(s|g*)", ["cat", "catty", "dogs", "doggy"], ["catt", "dog", "hotdogs"]],
  ["", [], ["", "cat"]],
])("the patterns %j match %j and not %j", (list, hits, misses) => {
  expect([...hits, ...misses].filter(matcher(list))).toEqual(hits);
});

test("names, acronyms, letters, abbreviations and roman numerals are left out unless added", () => {
  const source = "chat Paris ONU kPa b km xiv dix l'eau a-t-il αβ";
  expect(wordsOf(source)).toEqual(["chat"]);
  expect(wordsOf(source, { add: "dix à", remove: "ch*" })).toEqual(["dix", "à"]);
});

test("a word file reads the same with a BOM, Windows line ends and decomposed accents", () => {
  expect(wordsOf("\ufeffe\u0301te\u0301\r\n\r\nchat\r\n")).toEqual(["été", "chat"]);
});

test("everyday words are frequent as they are written, and not rare", () => {
  const everyday = entries("côte coté bob chat", { rare: "bob" }, "côte bob").filter(({ common }) => common);
  expect(everyday.map(({ word }) => word)).toEqual(["côte"]);
});

test("long words go only under a limit, and frequent ones stay in every form", () => {
  expect(wordsOf("chat maison maisons chapeau", { maxLetters: 4 }, "maison")).toEqual(["chat", "maison", "maisons"]);
});

test("a block covers every spelling of its tiles, until one is allowed", () => {
  const blocked = entries("pêche péché", { block: "péché" }, "pêche");
  expect(blocked).toEqual(["pêche", "péché"].map((word) => ({ word, offensive: true })));
  expect(entries("pêche péché", { block: "péché", allow: "pêche" })).toEqual([{ word: "pêche", common: false }]);
});
