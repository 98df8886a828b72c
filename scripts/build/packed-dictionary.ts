import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { writeWhole } from "./files.ts";

const FILE = "words.bbd";
const COMPACT_FILE = "compact.bbd";

/** Pass `compact` if those bytes are at hand: writing them takes up to a second. */
export function writeDictionary(
  folder: string,
  dictionary: Dictionary,
  compact: Uint8Array = dictionary.toBytes({ compact: true }),
): void {
  writeWhole(join(folder, FILE), dictionary.toBytes());
  writeWhole(join(folder, COMPACT_FILE), compact);
}

export const readCompact = (folder: string): Uint8Array => readFileSync(join(folder, COMPACT_FILE));

export function readDictionary(folder: string): Dictionary {
  return Dictionary.fromBytes(readFileSync(join(folder, FILE)));
}
