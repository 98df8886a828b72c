import { dictionaryFolder } from "../build/data-steps.ts";
import { readDictionary } from "../build/packed-dictionary.ts";

export const readCommitted = (lang: string) => readDictionary(dictionaryFolder(lang));
