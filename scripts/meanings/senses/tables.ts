import type { Dictionary } from "../../../src/engine/lexicon/dictionary.ts";
import { letterOf } from "../../../src/engine/meanings/letters.ts";
import { ENGLISH, sensesName } from "../../../src/engine/meanings/table-names.ts";
import { grouped } from "../grouped.ts";
import { picturesByName } from "../pictures.ts";
import { packTable } from "../table-files.ts";
import { englishMeanings, type Meaning } from "./english.ts";

/** By word, the senses of every harmless English word that has any. */
export function sensesOf(dictionary: Dictionary): Map<string, Meaning> {
  const byOffence = grouped(dictionary, (word) => dictionary.lookup(word)?.offensive);
  const [harmless, offensive] = [new Set(byOffence.get(false)), new Set(byOffence.get(true))];
  return englishMeanings({ harmless, offensive, pictured: new Set(picturesByName(ENGLISH).keys()) });
}

export function senseTables(meanings: ReadonlyMap<string, Meaning>, dictionary: Dictionary): Map<string, Uint8Array> {
  const byTable = grouped(meanings, ([word]) =>
    sensesName(dictionary.lookup(word)?.common ? "everyday" : "rare", word),
  );
  const rowsOf = (word: string, { lemma, senses }: Meaning) => [
    [lemma === word ? "" : lemma],
    ...senses.map(({ partOfSpeech, gloss }) => [letterOf(partOfSpeech), gloss]),
  ];
  return new Map(
    Array.from(byTable, ([name, words]) => [
      name,
      packTable(words.map(([word, meaning]) => [word, rowsOf(word, meaning)])),
    ]),
  );
}
