import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Écouter",
  formOf: (lemma) => `Une forme de « ${lemma} »`,
  wiktionary: "Chercher dans le Wiktionnaire",
  noMeaning: "Nous n’avons pas le sens de ce mot. Le Wiktionnaire l’a peut-être.",
  inEnglish: "en anglais",
  partsOfSpeech: {
    noun: "nom",
    verb: "verbe",
    adjective: "adjectif",
    adverb: "adverbe",
    pronoun: "pronom",
    determiner: "déterminant",
    preposition: "préposition",
    conjunction: "conjonction",
    interjection: "interjection",
    numeral: "numéral",
  },
};
