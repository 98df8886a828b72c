// What `npm run words` leaves in data/words/LANG. The build reads these files, and neither a recipe nor a source.
import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { Failure } from "../failure.ts";
import { projectPath } from "./files.ts";

export function filesOf(code: string) {
  const file = (name: string) => projectPath(`data/words/${code}/${name}`);
  return {
    /** The dictionary in its compact form, gzipped. */
    words: file("words.bbd.gz"),
    /** The credits and licences that travel with it. */
    licence: file("LICENSE.txt"),
    /** The most frequent words, names aside, by which its coverage is measured. */
    frequent: file("frequent.txt"),
  };
}

export function readCompactWords(code: string): Uint8Array {
  const { words } = filesOf(code);
  if (!existsSync(words)) throw new Failure(`The language “${code}” has no words yet. Run: npm run words -- ${code}`);
  return gunzipSync(readFileSync(words));
}

export const readCommitted = (code: string): Dictionary => Dictionary.fromBytes(readCompactWords(code));

export const licenceText = (code: string): string => readFileSync(filesOf(code).licence, "utf8");
