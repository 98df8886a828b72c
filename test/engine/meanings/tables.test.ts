import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { looksLike } from "../../../scripts/meanings/corrected.ts";
import { meaningsLicenceText } from "../../../scripts/meanings/licence.ts";
import {
  committedMeanings,
  everydayWords,
  findsOnBoards,
  frequentWords,
  translatedShare,
} from "../../../scripts/meanings/measure.ts";
import { scoreSamples } from "../../../scripts/meanings/samples.ts";
import { fileOf, readTable, tableNames } from "../../../scripts/meanings/table-files.ts";
import { readReadings, readRude } from "../../../scripts/meanings/written.ts";
import { readText } from "../../../scripts/words/files.ts";
import { pairOf, tablesOf } from "../../../src/engine/meanings/table-names.ts";
import { CREDITS } from "../../../src/languages/credits.ts";
import { LANGUAGES } from "../../../src/languages/index.ts";
import { READERS } from "../../../src/texts/readers.ts";
import { built } from "../../words/built.ts";

const LANGS = LANGUAGES.map(({ code }) => code);
const names = tableNames();
const linesOf = (start) =>
  names
    .filter((name) => name.startsWith(start))
    .flatMap((name) => readTable(name).toString().trimEnd().split("\n").slice(1));

test("every pair is small enough for a phone", () => {
  const sizes = Object.fromEntries(names.map((name) => [name, statSync(fileOf(name)).size]));
  const pairs = LANGS.flatMap((lang) => READERS.map((reader) => tablesOf(pairOf(sizes, lang, reader))));
  expect(Math.max(...pairs.map((pair) => pair.reduce((sum, size) => sum + size)))).toBeLessThanOrEqual(500_000);
});

describe.each(LANGS)("in %s", (lang) => {
  const readers = READERS.filter((reader) => reader !== lang);
  const FIRST_SIX = ["en", "fr", "es", "de", "it", "nl"];

  test("the words on boards are translated for every reader", () => {
    const finds = findsOnBoards(lang, built(lang), "test", 40);
    for (const reader of readers) {
      const least = [lang, reader].every((each) => FIRST_SIX.includes(each)) ? (reader === "en" ? 0.97 : 0.93) : 0.92;
      const share = translatedShare(everydayWords(finds), committedMeanings(lang, reader));
      expect(share, reader).toBeGreaterThanOrEqual(least);
    }
  });

  test("55% of all finds are translated", () => {
    const finds = findsOnBoards(lang, built(lang), "test", 40);
    const long = finds.flatMap(({ word }) => (word.length >= 3 ? word : []));
    expect(translatedShare(long, committedMeanings(lang, lang === "en" ? "fr" : "en"))).toBeGreaterThanOrEqual(0.55);
  });

  test("nine in ten of the most frequent words are translated", () => {
    const meanings = committedMeanings(lang, lang === "en" ? "fr" : "en");
    expect(translatedShare(frequentWords(lang, built(lang)), meanings)).toBeGreaterThanOrEqual(0.9);
  });
});

describe("no offensive word", () => {
  const offensiveIn = (texts, lang) =>
    [...new Set(texts.join(" ").match(/\p{L}+/gu))].filter((word) => built(lang).lookup(word)?.offensive);

  test.each(READERS)("is a translation into %s", (reader) => {
    const lists = linesOf(reader === "en" ? "lemmas-" : `words-${reader}-`).flatMap((line) => line.match(/\|[^\t]*/g));
    expect(lists.length).toBeGreaterThan(5000);
    expect(offensiveIn(lists, reader)).toEqual([]);
  });

  test("is in a sense", () => {
    expect(offensiveIn(linesOf("senses-"), "en")).toEqual([]);
  });
});

test("97% of everyday English words have a sense, and none has more than three", () => {
  const lines = linesOf("senses-everyday-");
  const everyday = [...built("en")].filter((word) => built("en").lookup(word).common);
  expect(lines.length / everyday.length).toBeGreaterThanOrEqual(0.97);
  expect(lines.filter((line) => line.split("\t").length > 5)).toEqual([]);
});

test("93 of 100 first translations are right in each labelled sample, and every language is on both sides", () => {
  const scores = scoreSamples();
  expect(scores.filter(({ right, noWord }) => right < 93 || noWord > 2)).toEqual([]);
  for (const side of [0, 1]) {
    expect(scores.map(({ pair }) => pair.split("-")[side]).sort()).toEqual(LANGS.toSorted());
  }
});

test("a word has a rude meaning only if that is written, or if it looks like the English", () => {
  const rude = readRude();
  const undeserved = LANGS.flatMap((lang) => {
    const readings = readReadings(lang).filter(({ concepts }) => concepts);
    const written = new Set(readings.flatMap(({ lemma, spellings }) => lemma ?? spellings));
    return linesOf(`lemmas-${lang}-`).filter((line) => {
      const [lemma] = line.split("\t");
      const english = line.match(/(?<=[|;])[^;:\t]+/g);
      return !written.has(lemma) && english.some((each) => rude.has(each) && !looksLike(lemma, each));
    });
  });
  expect(undeserved).toEqual([]);
});

test("each table's licence is in the notice and travels with the tables", () => {
  const kinds = new Set(
    names.map((name) => name.replace(/^(forms|lemmas|words)-..-/, "$1-*-").replace(/^senses-.*/, "senses-*")),
  );
  const notice = readText("NOTICE.md").replace(/LANG|READER/g, "*");
  expect([...kinds].filter((kind) => !notice.includes(`\`${kind}\``))).toEqual([]);
  expect([...kinds].filter((kind) => !meaningsLicenceText().includes(kind))).toEqual([]);
  for (const part of ["Apache License", "GNU GENERAL PUBLIC LICENSE", "Alexander I. Lebedev"]) {
    expect(meaningsLicenceText()).toContain(part);
  }
});

test("Czech lemmas from the lists under the ODbL have a table of their own", () => {
  expect(linesOf("forms-cs-odbl").length).toBeGreaterThan(0);
  expect(CREDITS.find(({ name }) => /^Lemmatization Lists.*\bcs\b/.test(name)).licence).toBe("ODbL-1.0");
});
