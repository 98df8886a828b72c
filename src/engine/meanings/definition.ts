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
  "numeral",
] as const;

export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export interface Sense {
  partOfSpeech: PartOfSpeech;
  /** In English. */
  gloss: string;
}

/** One of the words that the same tiles spell: pêche, péché, pécher. */
export interface Reading {
  spelling: string;
  /** The written form under which a dictionary lists it: eat for ate. */
  lemma: string;
  partOfSpeech: PartOfSpeech;
  /** Of the lemma. At most three, the best first, and none into the word's own language. */
  translations: string[];
  /** The lemma's article, for a noun whose gender is known. */
  article?: string;
  /** An emoji. */
  picture?: string;
}

/** `lemma`, `translations`, `article` and `picture` are those of the spelling that was asked for, or else of the first reading. */
export interface Definition {
  /** As tiles spell it, in lower case. */
  word: string;
  /** The word itself where no lemma is known. */
  lemma: string;
  /** At most three, the most usual first. Only English words have any. */
  senses: Sense[];
  /** The lemma's page in the reader's Wiktionary. */
  link: string;
  translations: string[];
  /** The most frequent first. */
  readings: Reading[];
  /** The first of `translations`. */
  translation?: string;
  /** The language of the translations, when there are none into the reader's own. */
  translatedInto?: string;
  article?: string;
  picture?: string;
}
