// Prints each built dictionary's size and its coverage of the most frequent words. --misses lists what it lacks.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GLOSSED_LANG, parseShard } from "../../src/engine/meanings/shard.ts";
import { LANGUAGES } from "../../src/languages/index.ts";
import { dictionaryFolder, MEANINGS } from "../build/data-steps.ts";
import { readDictionary } from "../build/packed-dictionary.ts";
import { measureCoverage } from "./measure-coverage.ts";

const whole = (number: number) => number.toLocaleString("en");
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

const rows = [
  ["`lang`", "Words", "Everyday", "Offensive", "Packed bytes", "Top 5,000, names aside", "With names"],
  Array(7).fill("---"),
];
for (const { code } of LANGUAGES) {
  const dictionary = readDictionary(dictionaryFolder(code));
  const { namesAside, withNames, misses } = measureCoverage(code, dictionary);
  let everyday = 0;
  let offensive = 0;
  for (const word of dictionary) {
    const listing = dictionary.lookup(word);
    if (listing?.common) everyday++;
    if (listing?.offensive) offensive++;
  }
  const counts = [dictionary.size, everyday, offensive, dictionary.byteLength];
  rows.push([`\`${code}\``, ...counts.map(whole), percent(namesAside), percent(withNames)]);
  if (process.argv.includes("--misses")) console.log(`${code}: ${misses.join(" ")}\n`);
}
for (const row of rows) console.log(`| ${row.join(" | ")} |`);

const english = readDictionary(dictionaryFolder(GLOSSED_LANG));
const glossed = new Set(
  readdirSync(MEANINGS).flatMap((name) => {
    const { words } = parseShard(readFileSync(join(MEANINGS, name)));
    return Object.entries(words).flatMap(([word, [, senses]]) => (senses.length > 0 ? word : []));
  }),
);
const everyday = [...english].filter((word) => english.lookup(word)?.common);
const share = everyday.filter((word) => glossed.has(word)).length / everyday.length;
console.log(`\n${percent(share)} of everyday English words have a sense.`);
