// `npm run meanings:coverage [-- FOLDER]` prints how many words have a translation and how many are right, by the
// labelled samples and by the answer keys in the folder. `-- --draw SEED` draws new samples.
import { statSync } from "node:fs";
import { parseArgs } from "node:util";
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { ENGLISH, pairOf, tablesOf } from "../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { printTable } from "../bench/table.ts";
import { readCommitted } from "../words/committed.ts";
import { type Score, scoreIntoEnglish, scoreParallel } from "./answer-keys.ts";
import { committedMeanings, everydayWords, findsOnBoards, translatedShare } from "./measure.ts";
import { drawSamples, scoreSamples } from "./samples.ts";
import { fileOf, tableNames } from "./table-files.ts";

/** A share, and the direction in which it was measured. */
interface Figure {
  readonly direction: string;
  readonly share: number;
}

const { values, positionals } = parseArgs({ options: { draw: { type: "string" } }, allowPositionals: true });
const dictionaries = new Map(LANGUAGES.map(({ code }) => [code, readCommitted(code)]));

const sum = (numbers: readonly number[]) => numbers.reduce((total, each) => total + each, 0);
const percent = (share: number) => (share * 100).toFixed(1);

if (values.draw) console.log(drawSamples(dictionaries, values.draw).join("\n"));
else {
  const coverage = Array.from(dictionaries, ([lang, dictionary]) => coverageOf(lang, dictionary));
  printTable("Words on 200 rolled boards that have a translation, in percent", [
    ["From", "Everyday words, worst reader", "All finds of 3+ letters", "Each of those once", "Largest pair, bytes"],
    ...coverage.map(({ lang, everyday, finds, once, bytes }) => [lang, ...[everyday, finds, once].map(worstOf), bytes]),
  ]);
  printTable("First translations in the model-labelled samples", [
    ["Direction", "Right", "Wrong", "No word", "Changed since they were labelled"],
    ...scoreSamples().map(({ pair, right, wrong, noWord, changed }) => [pair, right, wrong, noWord, changed]),
  ]);
  printTable("In all, in percent", [
    ["Measure", "Over all", "The worst"],
    ...positionals.flatMap((folder) => [
      keyRow("parallel.tsv", scoreParallel(folder, dictionaries)),
      keyRow("into-english.tsv", scoreIntoEnglish(folder, dictionaries)),
    ]),
    ["Everyday words with a translation", "", worstOf(coverage.flatMap(({ everyday }) => everyday))],
    ["All finds of 3+ letters with an English one", "", worstOf(coverage.flatMap(({ finds }) => finds))],
  ]);
}

function coverageOf(lang: string, dictionary: Dictionary) {
  const readers = [...dictionaries.keys()].filter((reader) => reader !== lang);
  const figuresOf = (words: readonly string[], into: readonly string[]) =>
    into.map((reader) => ({
      direction: `${lang}-${reader}`,
      share: translatedShare(words, committedMeanings(lang, reader)),
    }));
  const finds = findsOnBoards(lang, dictionary);
  const long = finds.flatMap(({ word }) => (word.length >= 3 ? word : []));
  const english = lang === ENGLISH ? [] : [ENGLISH];
  const sizes = Object.fromEntries(tableNames().map((name) => [name, statSync(fileOf(name)).size]));
  const pairs = readers.flatMap((reader) => pairOf(sizes, lang, reader) ?? []);
  return {
    lang,
    everyday: figuresOf(everydayWords(finds), readers),
    finds: figuresOf(long, english),
    once: figuresOf([...new Set(long)], english),
    bytes: Math.max(...pairs.map((pair) => sum(tablesOf(pair)))),
  };
}

function keyRow(name: string, scores: readonly Score[]): string[] {
  const all = sum(scores.map(({ right }) => right)) / sum(scores.map(({ asked }) => asked));
  const figures = scores.map(({ lang, reader, right, asked }) => ({
    direction: `${lang}-${reader}`,
    share: right / asked,
  }));
  return [`First translation matches ${name}`, percent(all), worstOf(figures)];
}

function worstOf(figures: readonly Figure[]): string {
  const [worst] = figures.toSorted((a, b) => a.share - b.share);
  return worst ? `${percent(worst.share)} (${worst.direction})` : "";
}
