import type { Dictionary } from "../lexicon/dictionary.ts";
import type { Reader } from "../texts/readers.ts";

/** Raise this when the layout of a shard changes. */
export const MEANINGS_VERSION = 1;

export const PARTS_OF_SPEECH = [
  "noun",
  "verb",
  "adjective",
  "adverb",
  "pronoun",
  "determiner",
  "preposition",
  "conjunction",
  "interjection",
] as const;

export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export interface Sense {
  partOfSpeech: PartOfSpeech;
  /** In English. */
  gloss: string;
}

export interface Definition {
  /** As tiles spell it, in lower case. */
  word: string;
  /** The written form under which a dictionary lists the word: eat for ate. The word itself where none is known. */
  lemma: string;
  /** At most three, the most usual first. Only English words have any. */
  senses: Sense[];
  /** The word's page in the reader's Wiktionary. */
  link: string;
  /** An emoji. */
  picture?: string;
  /** What the reader's language calls the picture. */
  translation?: string;
}

export interface DefineOptions {
  lang: string;
  reader: Reader;
  dictionary: Dictionary;
}

/** Gives a shard's bytes, or undefined when the build made none of that name. */
export type ReadShard = (name: string) => Promise<Uint8Array | undefined>;

export async function define(
  text: string,
  { reader, dictionary }: DefineOptions,
  _readShard: ReadShard,
): Promise<Definition> {
  const word = dictionary.fold(text);
  const lemma = dictionary.lookup(word)?.spellings?.[0] ?? word;
  return { word, lemma, senses: [], link: `https://${reader}.wiktionary.org/wiki/${encodeURIComponent(lemma)}` };
}
