// The word lists that the operator added: one JSON file each, meant to be committed, and packed by every build.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { findLanguage } from "../../src/languages/index.ts";
import { Failure } from "../failure.ts";
import { ROOT } from "../paths.ts";

const FOLDER = join(ROOT, "scripts/lists/added");

export const LIST_VERSION = 1;

export interface AddedList {
  readonly version: number;
  /** What the language menu calls it. */
  readonly name: string;
  /** The built-in language whose rule folds its accents, if any. */
  readonly fold?: string | undefined;
  readonly words: readonly string[];
}

export const listFile = (lang: string): string => join(FOLDER, `${lang}.json`);

/** The name goes into keys, addresses and file names. Answers use `custom` for a caller's own list. */
export const isListName = (lang: string): boolean =>
  /^[a-z][a-z0-9-]{0,31}$/.test(lang) && lang !== "custom" && !findLanguage(lang);

export function addedLangs(): string[] {
  const langs = (existsSync(FOLDER) ? readdirSync(FOLDER) : []).flatMap(
    (file) => file.match(/^[^.]+(?=\.json$)/) ?? [],
  );
  const taken = langs.find((lang) => !isListName(lang));
  if (taken) throw new Failure(`“${taken}” cannot name a list. Rename ${listFile(taken)}.`);
  return langs.sort();
}

export function readAddedList(lang: string): AddedList {
  return parseAddedList(readFileSync(listFile(lang), "utf8"), listFile(lang));
}

export function parseAddedList(json: string, file: string): AddedList {
  let list: AddedList;
  try {
    list = { ...JSON.parse(json) };
  } catch (error) {
    throw new Failure(`${file} is not valid JSON: ${(error as Error).message}`);
  }
  if (list.version > LIST_VERSION) {
    throw new Failure(`${file} has version ${list.version}; this release reads version ${LIST_VERSION}.`);
  }
  const hasWords = Array.isArray(list.words) && list.words.every((word) => typeof word === "string");
  if (list.version === LIST_VERSION && typeof list.name === "string" && hasWords) return list;
  throw new Failure(`${file} needs a "version", a "name" and an array of "words".`);
}
