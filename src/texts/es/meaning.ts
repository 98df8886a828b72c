import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Escuchar",
  formOf: (lemma) => `Una forma de «${lemma}»`,
  wiktionary: "Buscar en Wikcionario",
  meaningUnreachable: "Para ver el significado hace falta conexión.",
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
  },
};
