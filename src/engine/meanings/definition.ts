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
