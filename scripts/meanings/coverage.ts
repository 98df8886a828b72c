// `npm run meanings:coverage` prints how many words have a translation, and how many of the labelled ones are right.
// With `-- LANG READER SEED` it draws a new sample.
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { printTable } from "../bench/table.ts";
import { readCommitted } from "../words/committed.ts";
import { committedMeanings, frequentWords, translatedShare, wordsOnBoards } from "./measure.ts";
import { drawSample, scoreSamples } from "./samples.ts";
import { CORE_LANGS, READERS } from "./table-files.ts";

const [from, into, seed] = process.argv.slice(2);
if (from && into && seed) {
  console.log(drawSample(from, into, seed).join("\n"));
  process.exit();
}

const percent = (share: number) => (share * 100).toFixed(1);

printTable("Everyday words on 200 rolled boards that have a translation, in percent", [
  ["From", "Words", ...READERS],
  ...CORE_LANGS.map((lang) => {
    const words = wordsOnBoards(lang, readCommitted(lang));
    const share = (reader: string) => percent(translatedShare(words, committedMeanings(lang, reader)));
    return [lang, words.length, ...READERS.map((reader) => (reader === lang ? "" : share(reader)))];
  }),
]);

printTable("Words that have a translation into English, in percent", [
  ["From", "1,000 most frequent", "Everyday, on 200 boards", "All everyday"],
  ...LANGUAGES.filter(({ code }) => !CORE_LANGS.includes(code)).map(({ code }) => {
    const [dictionary, meanings] = [readCommitted(code), committedMeanings(code, ENGLISH)];
    const everyday = [...dictionary].filter((word) => dictionary.lookup(word)?.common);
    const lists = [frequentWords(code, dictionary), wordsOnBoards(code, dictionary), everyday];
    return [code, ...lists.map((words) => percent(translatedShare(words, meanings)))];
  }),
]);

printTable("First translations in the model-labelled samples", [
  ["Pair", "Right", "Wrong", "Changed since they were labelled"],
  ...scoreSamples().map(({ pair, right, wrong, changed }) => [pair, right, wrong, changed]),
]);
