import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { writeWhole } from "./files.ts";

const FILE = "words.bbd";

export function writeDictionary(folder: string, dictionary: Dictionary): void {
  writeWhole(join(folder, FILE), dictionary.toBytes());
}

export function readDictionary(folder: string): Dictionary {
  return Dictionary.fromBytes(readFileSync(join(folder, FILE)));
}
