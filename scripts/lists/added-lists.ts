// The word lists that the operator added: one JSON file each, meant to be committed, and packed by every build.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { findLanguage } from "../../src/languages/index.ts";
import { Failure } from "../failure.ts";
import { ROOT } from "../paths.ts";

const FOLDER = join(ROOT, "data/lists");
/** Where version 1.0.0 kept them. */
const OLD_FOLDER = join(ROOT, "scripts/lists/added");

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

/** Moves the lists that a clone has at the old place. Two different lists of one name stay as they are, and stop the build. */
function moveOldLists(from: string, to: string): string[] {
  const files = (existsSync(from) ? readdirSync(from) : []).filter((file) => file.endsWith(".json"));
  const differs = (file: string) => !readFileSync(join(from, file)).equals(readFileSync(join(to, file)));
  const twin = files.find((file) => existsSync(join(to, file)) && differs(file));
  if (twin) throw new Failure(`${join(from, twin)} and ${join(to, twin)} differ. Keep the right one as the second.`);
  for (const file of files) {
    mkdirSync(to, { recursive: true });
    renameSync(join(from, file), join(to, file));
  }
  if (existsSync(from) && readdirSync(from).length === 0) rmSync(from, { recursive: true });
  return files;
}

export function addedLangs(): string[] {
  for (const file of moveOldLists(OLD_FOLDER, FOLDER))
    console.warn(`Moved ${file} from scripts/lists/added to data/lists. Commit that.`);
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
