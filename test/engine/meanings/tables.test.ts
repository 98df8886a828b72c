import { statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { committedMeanings, frequentWords, translatedShare, wordsOnBoards } from "../../../scripts/meanings/measure.ts";
import {
  CORE_LANGS,
  MAX_PAIR_BYTES,
  READERS,
  readTable,
  TABLES,
  tableNames,
} from "../../../scripts/meanings/table-files.ts";
import { pairOf } from "../../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { built } from "../../words/built.ts";

const names = tableNames();
const linesOf = (name) => readTable(name).toString().trimEnd().split("\n").slice(1);

test("every pair is small enough for a phone", () => {
  const sizes = Object.fromEntries(names.map((name) => [name, statSync(join(TABLES, `${name}.txt.gz`)).size]));
  const pairs = LANGUAGES.flatMap(({ code }) => READERS.map((reader) => pairOf(sizes, code, reader)));
  const totals = pairs.map(({ forms, translations }) => translations.reduce((sum, size) => sum + size, forms));
  expect(Math.max(...totals)).toBeLessThanOrEqual(MAX_PAIR_BYTES);
});

test.each(CORE_LANGS)("the everyday words on boards in %s are translated for every reader", (lang) => {
  const words = wordsOnBoards(lang, built(lang));
  for (const reader of CORE_LANGS.filter((each) => each !== lang)) {
    expect(translatedShare(words, committedMeanings(lang, reader)), reader).toBeGreaterThanOrEqual(
      reader === "en" ? 0.97 : 0.93,
    );
  }
});

describe("no offensive word", () => {
  const offensiveIn = (texts, lang) =>
    [...new Set(texts.join(" ").match(/\p{L}+/gu))].filter((word) => built(lang).lookup(word)?.offensive);

  test.each(CORE_LANGS)("is a translation into %s", (reader) => {
    const lines = names.filter((name) => name.includes(`-${reader}-`)).flatMap(linesOf);
    expect(
      offensiveIn(
        lines.map((line) => line.slice(line.indexOf("|"))),
        reader,
      ),
    ).toEqual([]);
  });

  test("is in a sense", () => {
    expect(offensiveIn(names.filter((name) => name.startsWith("senses-")).flatMap(linesOf), "en")).toEqual([]);
  });
});

test("97% of everyday English words have a sense, and none has more than three", () => {
  const lines = names.filter((name) => name.startsWith("senses-everyday-")).flatMap(linesOf);
  const everyday = [...built("en")].filter((word) => built("en").lookup(word).common);
  expect(lines.length / everyday.length).toBeGreaterThanOrEqual(0.97);
  expect(lines.filter((line) => line.split("\t").length > 5)).toEqual([]);
});

test.each(LANGUAGES.filter(({ code }) => !CORE_LANGS.includes(code)))(
  "nine in ten of the most frequent words in $name are translated into English",
  ({ code }) => {
    expect(translatedShare(frequentWords(code, built(code)), committedMeanings(code, "en"))).toBeGreaterThanOrEqual(
      0.9,
    );
  },
);
