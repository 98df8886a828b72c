import { PARTS_OF_SPEECH, type Sense } from "../../../src/engine/meanings/definition.ts";
import { readRows, split } from "../../words/files.ts";

const FILE = "data/sources/glosses.txt";

export interface Written {
  /** By lemma. They take the place of WordNet's. */
  readonly senses: ReadonlyMap<string, readonly Sense[]>;
  /** By lemma, a phrase from the sense of WordNet's that should come first. */
  readonly firsts: ReadonlyMap<string, string>;
  /** By form, for those that morphology gets wrong. */
  readonly lemmas: ReadonlyMap<string, string>;
}

export function readWritten(): Written {
  const senses = new Map<string, Sense[]>();
  const lemmas = new Map<string, string>();
  const firsts = new Map<string, string>();
  for (const [words, kind, text = ""] of readRows(FILE)) {
    const partOfSpeech = PARTS_OF_SPEECH.find((each) => each === kind);
    if (!partOfSpeech && kind !== "form" && kind !== "first")
      throw new Error(`${FILE}: "${kind}" is no part of speech, at ${words}.`);
    for (const word of split(words)) {
      if (partOfSpeech) senses.set(word, [...(senses.get(word) ?? []), { partOfSpeech, gloss: text }]);
      else (kind === "form" ? lemmas : firsts).set(word, text);
    }
  }
  return { senses, firsts, lemmas };
}
