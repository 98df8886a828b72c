import { gzipSync } from "node:zlib";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import type { Language } from "../../src/languages/language.ts";
import { writeWhole } from "../build/files.ts";
import { addMissingWords } from "./additions.ts";
import { filesOf } from "./committed.ts";
import { entriesOf } from "./entries.ts";
import { noticeOf } from "./notice.ts";
import { recipeOf } from "./recipes.ts";
import { Vocabulary } from "./vocabulary.ts";

/** Coverage is measured on this many words. */
const MOST_FREQUENT = 5000;

/** Follows a language's recipe and writes its files. */
export async function derive(language: Language): Promise<void> {
  const recipe = await recipeOf(language.code);
  const vocabulary = new Vocabulary(language, recipe);
  addMissingWords(vocabulary);
  const dictionary = Dictionary.fromWords(entriesOf(vocabulary), { lang: language.code });

  const frequent = vocabulary.frequencies.words
    .filter((word) => word.length > 1)
    .slice(0, MOST_FREQUENT)
    .filter((word) => dictionary.has(word) || !vocabulary.isName(word));
  const files = filesOf(language.code);
  writeWhole(files.words, gzipSync(dictionary.toBytes({ compact: true }), { level: 9 }));
  writeWhole(files.frequent, `${frequent.join("\n")}\n`);
  writeWhole(files.licence, noticeOf(language, recipe));
}
