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

/** How an inflected word differs from its lemma. */
export const FORMS = [
  "plural",
  "feminine",
  "past",
  "future",
  "participle",
  "comparative",
  "superlative",
  "negative",
  "diminutive",
] as const;

export type Form = (typeof FORMS)[number];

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
  /** Of the lemma, with "not" before them if the form is negative. At most three, the best first. */
  translations: string[];
  /** Where the sources know it. */
  form?: Form[];
  /** Marks a reading after the first that is common too: été is often "summer", and often "been". */
  alsoCommon?: true;
  /** The lemma's article, for a noun whose gender is known. */
  article?: string;
  /** An emoji. */
  picture?: string;
}

/** `lemma`, `form`, `translations`, `article` and `picture` are the first reading's, unless typed accents choose another. */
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
  form?: Form[];
  article?: string;
  picture?: string;
}
