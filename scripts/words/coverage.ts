// Prints each built dictionary's size and its coverage of the most frequent words. --misses lists what it lacks.
import { LANGUAGES } from "../../src/languages/index.ts";
import { dictionaryFolder } from "../build/data-steps.ts";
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
