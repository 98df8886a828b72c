import { readFile } from "node:fs/promises";
import { DEFAULT_LANG, requireLanguage } from "../languages/index.ts";
import { Dictionary } from "../lexicon/dictionary.ts";

/** Reads a built-in dictionary from the package's own files. Each call reads it anew, so keep the result. */
export async function loadDictionary(lang: string = DEFAULT_LANG): Promise<Dictionary> {
  const { code } = requireLanguage(lang);
  // The build puts this module and the command line in dist/, beside the dictionaries.
  return Dictionary.fromBytes(await readFile(new URL(`dictionaries/${code}.bbd`, import.meta.url)));
}
