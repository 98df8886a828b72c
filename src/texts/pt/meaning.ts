import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Ouvir",
  formOf: (lemma) => `Uma forma de “${lemma}”`,
  wiktionary: "Ver no Wikcionário",
  noMeaning: "Não temos o significado desta palavra. O Wikcionário talvez tenha.",
  inEnglish: "em inglês",
  partsOfSpeech: {
    noun: "substantivo",
    verb: "verbo",
    adjective: "adjetivo",
    adverb: "advérbio",
    pronoun: "pronome",
    determiner: "determinante",
    preposition: "preposição",
    conjunction: "conjunção",
    interjection: "interjeição",
    numeral: "numeral",
  },
};
