import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Écouter",
  formOf: (lemma) => `Une forme de « ${lemma} »`,
  wiktionary: "Chercher dans le Wiktionnaire",
  meaningUnreachable: "Il faut une connexion pour voir le sens.",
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
  },
};
