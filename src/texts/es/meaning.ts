import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Escuchar",
  formOf: (lemma) => `Una forma de «${lemma}»`,
  wiktionary: "Buscar en Wikcionario",
  noMeaning: "No tenemos el significado de esta palabra. Quizá esté en Wikcionario.",
  inEnglish: "en inglés",
  partsOfSpeech: {
    noun: "sustantivo",
    verb: "verbo",
    adjective: "adjetivo",
    adverb: "adverbio",
    pronoun: "pronombre",
    determiner: "determinante",
    preposition: "preposición",
    conjunction: "conjunción",
    interjection: "interjección",
    numeral: "numeral",
  },
};
