import type { MeaningTexts } from "../en/meaning.ts";

export const texts: MeaningTexts = {
  speak: "Anhören",
  formOf: (lemma) => `Eine Form von „${lemma}“`,
  wiktionary: "Im Wiktionary nachschlagen",
  noMeaning: "Für dieses Wort haben wir keine Bedeutung. Vielleicht steht sie im Wiktionary.",
  inEnglish: "auf Englisch",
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
    numeral: "Zahlwort",
  },
};
