// Scores first translations against two answer keys. They are no part of the project, and none of their words may be
// copied into its tables.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { bestReading, readingsMeant } from "../../src/engine/meanings/choose-reading.ts";
import type { Meanings } from "../../src/engine/meanings/meanings.ts";
import { ENGLISH } from "../../src/engine/meanings/table-names.ts";
import { lowerCase } from "../../src/languages/fold.ts";
import { grouped } from "./grouped.ts";
import { committedMeanings } from "./measure.ts";

export interface Score {
  readonly lang: string;
  readonly reader: string;
  readonly asked: number;
  /** A word with no translation is wrong. */
  readonly right: number;
}

type Question = readonly [word: string, answers: readonly string[]];
type Dictionaries = ReadonlyMap<string, Dictionary>;

/** parallel.tsv has a column for each language and a row for each concept. The first word of a cell is asked. */
export function scoreParallel(folder: string, dictionaries: Dictionaries): Score[] {
  const [langs = [], ...rows] = readKey(folder, "parallel.tsv");
  return langs.flatMap((lang, from) =>
    langs.flatMap((reader, into) => {
      const questions = rows.map((row): Question => [wordsIn(row[from])[0] ?? "", wordsIn(row[into])]);
      return from === into ? [] : score(lang, reader, questions, dictionaries);
    }),
  );
}

/** into-english.tsv has a language, a word and its right answers in each row. */
export function scoreIntoEnglish(folder: string, dictionaries: Dictionaries): Score[] {
  const byLang = grouped(readKey(folder, "into-english.tsv").slice(1), ([lang = ""]) => lang);
  return Array.from(byLang, ([lang, rows]) => {
    const questions = rows.map(([, word = "", answers]): Question => [word, wordsIn(answers)]);
    return score(lang, ENGLISH, questions, dictionaries);
  });
}

function score(lang: string, reader: string, all: readonly Question[], dictionaries: Dictionaries): Score {
  const meanings = committedMeanings(lang, reader);
  const questions = all.filter(([word, answers]) => word && answers.length > 0);
  const right = questions.filter(([typed, answers]) => {
    const first = firstTranslation(typed, dictionaries.get(lang) as Dictionary, meanings);
    return answers.some((answer) => comparable(answer) === comparable(first));
  });
  return { lang, reader, asked: questions.length, right: right.length };
}

/** As `define` gives it. */
function firstTranslation(typed: string, dictionary: Dictionary, meanings: Meanings): string {
  const word = dictionary.fold(typed);
  return bestReading(readingsMeant(meanings.readings(word), word, typed))?.translations[0] ?? "";
}

/** Russians write ё or е as they please. */
const comparable = (text: string) => lowerCase(text).replaceAll("ё", "е");

const wordsIn = (cell = ""): string[] => cell.match(/[^|]+/g) ?? [];

const readKey = (folder: string, name: string) =>
  (readFileSync(join(folder, name), "utf8").match(/.+/g) ?? []).map((line) => line.split("\t"));
