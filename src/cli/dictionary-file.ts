import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { isWorkbook, workbookText } from "../engine/lexicon/list-reading/workbook.ts";
import { readListLoading, summaryOf, type WordList } from "../engine/lexicon/word-list.ts";
import { requireLanguage } from "../languages/index.ts";
import { loadDictionary } from "../node/index.ts";
import { Refusal } from "../refusal.ts";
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
  readonly encoding?: string | undefined;
}

/** A text file or a workbook as a word list. Its warning goes to standard error. */
export async function readListFile(
  { name, bytes }: InputFile,
  { lang, column, encoding }: ListFlags,
  dictionaryOf: (lang: string) => Promise<Dictionary | undefined> = loadDictionary,
): Promise<WordList> {
  const load = async () => (lang === undefined ? undefined : dictionaryOf(lang));
  try {
    const file = isWorkbook(bytes) ? await workbookText(bytes) : bytes;
    const list = summaryOf(await readListLoading(file, { lang, column, encoding }, load));
    if (list.warning) tell(`warning: ${name}: ${list.warning}`);
    return list;
  } catch (error) {
    throw error instanceof Refusal ? new BadInput(`${name}: ${error.message}`) : error;
  }
}

export async function packList(file: InputFile, flags: ListFlags): Promise<ReadDictionary> {
  const { lang } = flags;
  if (lang !== undefined) requireLanguage(lang);
  const { words, warning } = await readListFile(file, flags);
  return { dictionary: fromFile(file.name, () => Dictionary.fromWords(words, { lang })), warning };
}

/** A packed file was folded when it was compiled, so `lang` can only agree with it. */
export function openPacked({ name, bytes }: InputFile, lang: string | undefined): Dictionary {
  const dictionary = fromFile(name, () => Dictionary.fromBytes(bytes));
  if (lang === undefined || lang === dictionary.lang) return dictionary;
  const compiled = dictionary.lang ? `with --lang ${dictionary.lang}` : "with no language";
  throw new BadInput(`${name} was compiled ${compiled}. Leave out --lang, or compile its list with --lang ${lang}.`);
}
