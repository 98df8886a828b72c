import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Ascolta",
  formOf: (lemma) => `Una forma di «${lemma}»`,
  wiktionary: "Cerca nel Wikizionario",
  meaningUnreachable: "Per il significato serve una connessione.",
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
  },
};
