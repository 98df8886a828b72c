import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Ascolta",
  formOf: (lemma) => `Una forma di «${lemma}»`,
  wiktionary: "Cerca nel Wikizionario",
  noMeaning: "Non abbiamo il significato di questa parola. Forse è nel Wikizionario.",
  inEnglish: "in inglese",
  partsOfSpeech: {
    noun: "sostantivo",
    verb: "verbo",
    adjective: "aggettivo",
    adverb: "avverbio",
    pronoun: "pronome",
    determiner: "determinante",
    preposition: "preposizione",
    conjunction: "congiunzione",
    interjection: "interiezione",
    numeral: "numerale",
  },
};
