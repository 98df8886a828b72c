import { gzipSync } from "node:zlib";
import naughtyWords from "naughty-words";
import { describe, expect, test } from "vitest";
import soap from "washyourmouthoutwithsoap/data/build.json" with { type: "json" };
import { licenceText } from "../../scripts/words/committed.ts";
import { split } from "../../scripts/words/files.ts";
import { frequentWords, goodRolls } from "../../scripts/words/measures.ts";
import { matcher } from "../../scripts/words/patterns.ts";
import { recipeOf } from "../../scripts/words/recipes.ts";
import { dailyRoll, solve } from "../../src/index.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { built, bytesOf, catalog } from "./built.ts";
import { SAMPLES } from "./samples.ts";

describe.each(Object.entries(SAMPLES))("%s", (lang, samples) => {
  const failing = (kind, holds) => split(samples[kind]).filter((word) => !holds(built(lang).lookup(word)));

  test("has a learner's first words", () => expect(failing("basic", (listing) => listing?.basic)).toEqual([]));
  test("has everyday words", () => expect(failing("everyday", (listing) => listing?.common)).toEqual([]));
  test("has rare words, and sets them apart", () => {
    expect(failing("rare", (listing) => listing && !listing.common && !listing.offensive)).toEqual([]);
  });
  test("does not hide harmless words", () => {
    expect(failing("harmless", (listing) => listing && !listing.offensive)).toEqual([]);
  });
  test("has no letters, abbreviations, roman numerals or names", () => {
    expect(failing("absent", (listing) => !listing)).toEqual([]);
  });
  test("accepts swear words and slurs in every form, but flags them", () => {
    expect(failing("offensive", (listing) => listing?.offensive && !listing.common)).toEqual([]);
  });
  test("has 97% of the 5,000 most frequent words, names aside", () => {
    expect(frequentWords(lang, built(lang)).share).toBeGreaterThanOrEqual(0.97);
  });
  test("gives nine in ten casual rolls 30 everyday words", () => {
    expect(goodRolls(built(lang)).share).toBeGreaterThanOrEqual(0.9);
  });
  test("rolls a month of daily boards with no offensive word of four letters or more", () => {
    const days = Array.from({ length: 31 }, (_, day) => new Date(2027, 0, day + 1));
    const boards = [4, 5].flatMap((size) => days.map((day) => dailyRoll(built(lang), day, { size }).board));
    const words = boards.flatMap((board) => solve(board, built(lang), { min: 4 }).words);
    expect(words.filter(({ offensive }) => offensive)).toEqual([]);
  });
  test("fits its size", () => {
    const { packed, ...download } = catalog.dictionaries[lang];
    expect(gzipSync(bytesOf(download)).length).toBeLessThanOrEqual(lang === "en" ? 400_000 : 900_000);
    expect(packed.bytes).toBeLessThanOrEqual(5_500_000);
  });
});

test("a harmless spelling keeps its tiles in view, without the rude one", () => {
  expect(built("de").lookup("voegeln")).toMatchObject({ offensive: false, spellings: ["Vögeln"] });
});

test.each([
  ["pl", "Apache License"],
  ["ru", "Attribution-ShareAlike 4.0 International"],
  ["ro", "ODbL-1.0"],
])("the notice of %s has %s", (lang, part) => expect(licenceText(lang)).toContain(part));

describe.each(LANGUAGES)("the recipe of $code", ({ code, alphabet, credit }) => {
  // These fail if the recipe was changed and `npm run words` was not run.
  test("adds and blocks what it says", async () => {
    const { add, block, allow } = await recipeOf(code);
    expect(split(add).filter((word) => !built(code).has(word))).toEqual([]);
    const listings = split(block).flatMap((word) => built(code).lookup(word) ?? []);
    const shown = listings.filter(({ offensive }) => !offensive).flatMap(({ word, spellings }) => spellings ?? word);
    expect(shown.filter((word) => !matcher(allow)(word))).toEqual([]);
  });
  test("flags every word on the public lists of profanity, but those that it calls harmless", async () => {
    const listed = [...(naughtyWords[code === "nb" ? "no" : code] ?? []), ...(soap[code] ?? [])];
    const listings = listed.flatMap((word) => built(code).lookup(word) ?? []);
    const shown = new Set(listings.flatMap(({ word, offensive }) => (offensive ? [] : word)));
    expect(listings.length).toBeGreaterThan(20);
    expect([...shown].sort()).toEqual(split((await recipeOf(code)).harmless).sort());
  });
  test("uses only the language's tiles", () => {
    expect(built(code).alphabet.letters.filter((letter) => !alphabet.includes(letter))).toEqual([]);
  });
  test("gives the credit and the licences that travel with it", async () => {
    const text = licenceText(code);
    const { licence, notices } = await recipeOf(code);
    for (const part of [...Object.values(credit), licence, ...notices]) expect(text).toContain(part);
    expect(text).toMatch(/warrant(y|ies)/i);
  });
});
