// `npm run meanings:coverage [-- FOLDER]` prints how many words have a translation and how many are right, by the
// labelled samples and by the answer keys in the folder. `-- --draw SEED` draws new samples.
import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import { ENGLISH, pairOf, tablesOf } from "../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { printTable } from "../bench/table.ts";
import { readCommitted } from "../words/committed.ts";
import { type Score, scoreIntoEnglish, scoreParallel } from "./answer-keys.ts";
import { committedMeanings, everydayWords, findsOnBoards, translatedShare } from "./measure.ts";
import { drawSamples, scoreSamples } from "./samples.ts";
import { fileOf, tableNames } from "./table-files.ts";

/** The languages that once had a table for each pair. */
const FIRST_SIX = ["en", "fr", "es", "de", "it", "nl"];

const { values, positionals } = parseArgs({ options: { draw: { type: "string" } }, allowPositionals: true });
const dictionaries = new Map(LANGUAGES.map(({ code }) => [code, readCommitted(code)]));
const langs = [...dictionaries.keys()];
const percent = (share: number) => (share * 100).toFixed(1);

if (values.draw) console.log(drawSamples(dictionaries, values.draw).join("\n"));
else {
  printCoverage();
  printTable("First translations in the model-labelled samples", [
    ["Direction", "Right", "Wrong", "Changed since they were labelled"],
    ...scoreSamples().map(({ pair, right, wrong, changed }) => [pair, right, wrong, changed]),
  ]);
  for (const folder of positionals) printKeys(folder);
}

function printCoverage(): void {
  const sizes = Object.fromEntries(tableNames().map((name) => [name, statSync(fileOf(name)).size]));
  const rows = Array.from(dictionaries, ([lang, dictionary]) => {
    const finds = findsOnBoards(lang, dictionary);
    const everyday = everydayWords(finds);
    const readers = langs.filter((reader) => reader !== lang);
    const shares = readers.map((reader) => translatedShare(everyday, committedMeanings(lang, reader)));
    const worst = Math.min(...shares);
    const long = finds.flatMap(({ word }) => (word.length >= 3 ? word : []));
    const inEnglish = (words: string[]) =>
      lang === ENGLISH ? "" : percent(translatedShare(words, committedMeanings(lang, ENGLISH)));
    const bytes = readers.flatMap((reader) => pairOf(sizes, lang, reader) ?? []).map((pair) => sum(tablesOf(pair)));
    const worstReader = `${percent(worst)} (${readers[shares.indexOf(worst)]})`;
    return [lang, everyday.length, worstReader, inEnglish(long), inEnglish([...new Set(long)]), Math.max(...bytes)];
  });
  printTable("Words on 200 rolled boards that have a translation, in percent", [
    [
      "From",
      "Everyday words",
      "For the worst reader",
      "All finds of 3+ letters, in English",
      "Each word once",
      "Largest pair, bytes",
    ],
    ...rows,
  ]);
}

function printKeys(folder: string): void {
  const parallel = scoreParallel(folder, dictionaries);
  const keys = {
    "parallel.tsv": parallel,
    "parallel.tsv, first six": parallel.filter(
      ({ lang, reader }) => FIRST_SIX.includes(lang) && FIRST_SIX.includes(reader),
    ),
    "into-english.tsv": scoreIntoEnglish(folder, dictionaries),
  };
  const shareOf = (...scores: Score[]) => sum(scores.map(({ right }) => right)) / sum(scores.map(({ asked }) => asked));
  printTable("First translations that match the answer keys, in percent", [
    ["Key", "Directions", "Over all", "The worst"],
    ...Object.entries(keys).map(([name, scores]) => {
      const worst = scores.toSorted((a, b) => shareOf(a) - shareOf(b)).slice(0, 3);
      const named = worst.map((each) => `${percent(shareOf(each))} (${each.lang}-${each.reader})`);
      return [name, scores.length, percent(shareOf(...scores)), named.join(", ")];
    }),
  ]);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
