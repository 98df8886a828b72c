import { rmSync } from "node:fs";
import { relative } from "node:path";
import { BadInput } from "../../src/cli/bad-input.ts";
import { readList } from "../../src/cli/dictionary-file.ts";
import { readInputFile } from "../../src/cli/files.ts";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { findLanguage } from "../../src/languages/index.ts";
import { writeWhole } from "../build/files.ts";
import { ROOT } from "../paths.ts";
import { type AddedList, addedLangs, isListName, LIST_VERSION, listFile, readAddedList } from "./added-lists.ts";

const MAX_KV_VALUE_BYTES = 25 * 2 ** 20;

/** Keeps a word list as a further `lang`, in place of any earlier one of that name. */
export async function addList(
  lang: string,
  path: string,
  { name, fold, column }: Partial<AddedList> & { column?: number },
): Promise<string> {
  if (findLanguage(lang))
    throw new BadInput(`“${lang}” is a built-in language. Choose another name, such as ${lang}-school.`);
  if (!isListName(lang)) {
    throw new BadInput(`“${lang}” cannot name a list. Use up to 32 small letters, digits and hyphens, such as year-3.`);
  }
  const earlier = addedLangs().includes(lang) ? readAddedList(lang) : undefined;
  const list: AddedList = {
    version: LIST_VERSION,
    name: name?.trim() || (earlier?.name ?? lang),
    fold: fold ?? earlier?.fold,
    words: [...new Set(readList(await readInputFile(path), column).words)],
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
