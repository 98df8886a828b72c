import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Wymów",
  formOf: (lemma) => `Forma słowa „${lemma}”`,
  wiktionary: "Sprawdź w Wikisłowniku",
  noMeaning: "Nie mamy znaczenia tego słowa. Może je mieć Wikisłownik.",
  inEnglish: "po angielsku",
  partsOfSpeech: {
    noun: "rzeczownik",
    verb: "czasownik",
    adjective: "przymiotnik",
    adverb: "przysłówek",
    pronoun: "zaimek",
    determiner: "określnik",
    preposition: "przyimek",
    conjunction: "spójnik",
    interjection: "wykrzyknik",
    numeral: "liczebnik",
  },
};
