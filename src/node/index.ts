import { readdir, readFile } from "node:fs/promises";
import { Dictionary } from "../engine/lexicon/dictionary.ts";
import { excerpt } from "../engine/typed-text.ts";
import { DEFAULT_LANG } from "../languages/index.ts";
import { Refusal } from "../refusal.ts";

/** The build puts this module and the command line in dist/, beside this folder. */
const FOLDER = new URL("dictionaries/", import.meta.url);

/** Reads one of the dictionaries that come with the package. Each call reads it anew, so keep the result. */
export async function loadDictionary(lang: string = DEFAULT_LANG): Promise<Dictionary> {
  const known = (await readdir(FOLDER)).flatMap((file) => file.match(/^.+(?=\.bbd$)/) ?? []).sort();
  if (known.includes(lang)) return Dictionary.fromBytes(await readFile(new URL(`${lang}.bbd`, FOLDER)));
  throw new Refusal("unknown-language", (texts) =>
    texts.unknownLanguage({ lang: excerpt(`${lang}`), known: known.join(", ") }),
  );
}
