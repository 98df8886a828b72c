import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Anhören",
  formOf: (lemma) => `Eine Form von „${lemma}“`,
  wiktionary: "Im Wiktionary nachschlagen",
  meaningUnreachable: "Für die Bedeutung brauchst du eine Verbindung.",
  partsOfSpeech: {
    noun: "Substantiv",
    verb: "Verb",
    adjective: "Adjektiv",
    adverb: "Adverb",
    pronoun: "Pronomen",
    determiner: "Artikelwort",
    preposition: "Präposition",
    conjunction: "Konjunktion",
    interjection: "Ausruf",
  },
};
