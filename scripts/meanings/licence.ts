import { CREDITS } from "../../src/languages/credits.ts";
import { readText } from "../words/files.ts";

const TERMS = `The meanings of Boggle Buddy are changed forms of the works below. Each table is under one licence:

  lemmas-*-cc, words-*-cc     CC-BY-SA-4.0, https://creativecommons.org/licenses/by-sa/4.0/
  lemmas-*-gpl, words-*-gpl   GPL-3.0, below
  forms-*-gpl                 GPL-3.0; Czech and Romanian GPL-2.0, below
  forms-*-odbl                ODbL-1.0, https://opendatacommons.org/licenses/odbl/1-0/
  senses-*                    the WordNet licence, below

A table is plain text, and its own source. scripts/meanings derives it from these works:`;

const FILES = [
  "data/meanings/notices.txt",
  "node_modules/wink-lexicon/LICENSE",
  "node_modules/cldr-annotations-full/LICENSE",
];

/** The credits and licences that travel with the tables of meanings. */
export function meaningsLicenceText(): string {
  const credits = CREDITS.filter(({ use }) => use === "meanings" || use === "pictures");
  return [
    TERMS,
    ...credits.map(({ name, authors, licence, url }) => `${name}, by ${authors}\nLicence: ${licence}\n${url}`),
    ...FILES.map((file) => `===== ${file} =====\n\n${readText(file).trim()}\n`),
  ].join("\n\n");
}
