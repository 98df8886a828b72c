import { existsSync, readFileSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { BadInput } from "../../src/cli/bad-input.ts";
import { type ListFlags, readListFile } from "../../src/cli/dictionary-file.ts";
import { readInputFile } from "../../src/cli/files.ts";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { findLanguage } from "../../src/languages/index.ts";
import { writeWhole } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { type AddedList, addedLangs, isListName, LIST_VERSION, listFile, readAddedList } from "./added-lists.ts";

const MAX_KV_VALUE_BYTES = 25 * 2 ** 20;

/** It tells a table's words from their translations. A clone that was never built has none yet. */
async function builtDictionary(lang: string): Promise<Dictionary | undefined> {
  const file = join(ROOT, `dist/dictionaries/${lang}.bbd`);
  return existsSync(file) ? Dictionary.fromBytes(readFileSync(file)) : undefined;
}

/** Keeps a word list as a further `lang`, in place of any earlier one of that name. */
export async function addList(
  lang: string,
  path: string,
  { name, fold: givenFold, column, encoding }: Partial<AddedList> & ListFlags,
): Promise<string> {
  if (findLanguage(lang))
    throw new BadInput(`“${lang}” is a built-in language. Choose another name, such as ${lang}-school.`);
  if (!isListName(lang)) {
    throw new BadInput(`“${lang}” cannot name a list. Use up to 32 small letters, digits and hyphens, such as year-3.`);
  }
  const earlier = addedLangs().includes(lang) ? readAddedList(lang) : undefined;
  const fold = givenFold ?? earlier?.fold;
  const { words } = await readListFile(await readInputFile(path), { lang: fold, column, encoding }, builtDictionary);
  const list: AddedList = {
    version: LIST_VERSION,
    name: name?.trim() || (earlier?.name ?? lang),
    fold,
    words: [...new Set(words)],
  };
  // Packed once here, so that a list which cannot be served is never kept.
  const { size, byteLength } = Dictionary.fromWords(list.words, { lang: list.fold });
  if (byteLength > MAX_KV_VALUE_BYTES)
    throw new BadInput(`${path} packs to more than the 25 MiB that a KV value holds.`);

  writeWhole(listFile(lang), `${JSON.stringify(list, null, 2)}\n`);
  const file = relative(ROOT, listFile(lang));
  return `${earlier ? "Replaced" : "Added"} lang=${lang} (${size} words). Commit ${file}, so that every clone has it.`;
}

export function removeList(lang: string): string {
  if (!addedLangs().includes(lang)) throw new BadInput(`No list “${lang}” was added.`);
  rmSync(listFile(lang));
  return `Removed lang=${lang}.`;
}

export function describeLists(): string {
  const describe = (lang: string) => {
    const { name, words } = readAddedList(lang);
    return `${lang}\t${name}\t${words.length} entries`;
  };
  return addedLangs().map(describe).join("\n") || "No list has been added. See: npm run lists -- --help";
}
