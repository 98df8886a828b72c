import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Luister",
  formOf: (lemma) => `Een vorm van ‘${lemma}’`,
  wiktionary: "Zoek op in WikiWoordenboek",
  noMeaning: "Van dit woord hebben we geen betekenis. Misschien staat die in WikiWoordenboek.",
  inEnglish: "in het Engels",
  partsOfSpeech: {
    noun: "zelfstandig naamwoord",
    verb: "werkwoord",
    adjective: "bijvoeglijk naamwoord",
    adverb: "bijwoord",
    pronoun: "voornaamwoord",
    determiner: "determinator",
    preposition: "voorzetsel",
    conjunction: "voegwoord",
    interjection: "tussenwerpsel",
    numeral: "telwoord",
  },
};
