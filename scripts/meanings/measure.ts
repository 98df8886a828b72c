// How many words have a translation, by the committed tables.
import { readFileSync } from "node:fs";
import { roll } from "../../src/engine/game/dice.ts";
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { Meanings } from "../../src/engine/meanings/meanings.ts";
import { pairOf } from "../../src/engine/meanings/table-names.ts";
import { solve } from "../../src/engine/search/solve.ts";
import { filesOf } from "../words/committed.ts";
import { split } from "../words/files.ts";
import { readTable, tableNames } from "./table-files.ts";

const unpacked = new Map<string, Uint8Array>();
const read = (name: string) => unpacked.get(name) ?? (unpacked.set(name, readTable(name)).get(name) as Uint8Array);

export function committedMeanings(lang: string, reader: string): Meanings {
  const pair = pairOf(Object.fromEntries(tableNames().map((name) => [name, name])), lang, reader);
  if (!pair) throw new Error(`There are no tables for ${lang}.`);
  return new Meanings({
    ...pair,
    forms: pair.forms.map(read),
    lemmas: pair.lemmas.map(read),
    words: pair.words.map(read),
  });
}

/** The harmless words on rolled 4×4 boards, once for each board that has them. */
export function findsOnBoards(lang: string, dictionary: Dictionary, seed = "coverage", boards = 200) {
  return Array.from({ length: boards }, (_, at) => roll({ lang, seed: `${seed} ${at}` }))
    .flatMap((board) => solve(board, dictionary).words)
    .filter(({ word }) => !dictionary.lookup(word)?.offensive);
}

/** The everyday words among some finds, each once. */
export const everydayWords = (finds: ReturnType<typeof findsOnBoards>): string[] =>
  [...new Set(finds.flatMap(({ word, common }) => (common ? word : [])))].sort();

/** The 1,000 most frequent words, names aside, as tiles spell them. Those that the dictionary lacks count too. */
export function frequentWords(lang: string, dictionary: Dictionary): string[] {
  const words = split(readFileSync(filesOf(lang).frequent, "utf8"));
  return words.slice(0, 1000).map((word) => dictionary.fold(word));
}

export function translatedShare(words: readonly string[], meanings: Meanings): number {
  return words.filter((word) => meanings.reading(word)?.translations.length).length / words.length;
}
