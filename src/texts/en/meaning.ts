/** What the dialog of a word's meaning says. */
export const texts = {
  speak: "Say it",
  formOf: (lemma: string) => `A form of “${lemma}”`,
  wiktionary: "Look it up in Wiktionary",
  noMeaning: "We have no meaning for this word. Wiktionary may have one.",
  inEnglish: "in English",
  partsOfSpeech: {
    noun: "noun",
    verb: "verb",
    adjective: "adjective",
    adverb: "adverb",
    pronoun: "pronoun",
    determiner: "determiner",
    preposition: "preposition",
    conjunction: "conjunction",
    interjection: "interjection",
    numeral: "numeral",
  },
};

export type MeaningTexts = typeof texts;
