import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { readWordList, type WordList } from "../engine/lexicon/word-list.ts";
import { requireLanguage } from "../languages/index.ts";
import { BadInput, fromFile } from "./bad-input.ts";
import type { InputFile } from "./files.ts";
import { tell } from "./output.ts";

export interface ReadDictionary {
  readonly dictionary: Dictionary;
  readonly warning?: string | undefined;
}

export interface ListFlags {
  readonly lang?: string | undefined;
  readonly column?: number | undefined;
}

export function readList({ name, bytes }: InputFile, column?: number): WordList {
  const list = fromFile(name, () => readWordList(bytes, { column }));
  if (list.warning) tell(`warning: ${name}: ${list.warning}`);
  return list;
}

export function packList(file: InputFile, { lang, column }: ListFlags): ReadDictionary {
  if (lang !== undefined) requireLanguage(lang);
  const { words, warning } = readList(file, column);
  return { dictionary: fromFile(file.name, () => Dictionary.fromWords(words, { lang })), warning };
}

/** A packed file was folded when it was compiled, so `lang` can only agree with it. */
export function openPacked({ name, bytes }: InputFile, lang: string | undefined): Dictionary {
  const dictionary = fromFile(name, () => Dictionary.fromBytes(bytes));
  if (lang === undefined || lang === dictionary.lang) return dictionary;
  const compiled = dictionary.lang ? `with --lang ${dictionary.lang}` : "with no language";
  throw new BadInput(`${name} was compiled ${compiled}. Leave out --lang, or compile its list with --lang ${lang}.`);
}
