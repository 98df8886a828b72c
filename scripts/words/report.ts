import { statSync } from "node:fs";
import { BASIC, COMMON, flagsOf, OFFENSIVE } from "../../src/engine/lexicon/flags.ts";
import { filesOf, readCommitted } from "./committed.ts";
import { frequentWords, goodRolls, type Share, tangletFinds } from "./measures.ts";

/** Those of Tanglet's languages that are ours too. */
const TANGLET_LANGS = ["ca", "cs", "de", "en", "es", "fr", "nl", "pl", "pt", "ru"];

const HEADINGS = [
  "`lang`",
  "Words",
  "Everyday",
  "Basic",
  "Offensive",
  "Gzipped KB",
  "Top 5,000",
  "Good rolls",
  "Tanglet",
];

const whole = (number: number) => Math.round(number).toLocaleString("en");
const percent = (measured?: Share) => (measured ? `${(measured.share * 100).toFixed(1)}%` : "");
const printRow = (cells: readonly string[]) => console.log(`| ${cells.join(" | ")} |`);

/** Prints the table of docs/dictionaries.md, and if asked the words that each dictionary lacks. */
export function report(codes: readonly string[], { misses = false }): void {
  printRow(HEADINGS);
  printRow(HEADINGS.map(() => "---"));
  for (const code of codes) {
    const dictionary = readCommitted(code);
    const flags = Uint8Array.from({ length: dictionary.size }, (_, rank) => flagsOf(dictionary.flags, rank));
    const counts = [COMMON, BASIC, OFFENSIVE].map((flag) => flags.filter((each) => each & flag).length);
    const frequent = frequentWords(code, dictionary);
    const peer = TANGLET_LANGS.includes(code) ? tangletFinds(code, dictionary) : undefined;
    const numbers = [dictionary.size, ...counts, statSync(filesOf(code).words).size / 1000];
    printRow([`\`${code}\``, ...numbers.map(whole), ...[frequent, goodRolls(dictionary), peer].map(percent)]);
    if (misses) for (const each of [frequent, peer]) console.log([...new Set(each?.misses)].join(" "));
  }
}
