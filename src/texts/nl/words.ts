import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Mijn woorden",
  description: "De woorden die je hebt gevonden, opgezocht of gemist. Ze blijven op dit apparaat.",
  needsScript: "Deze pagina heeft JavaScript nodig.",
  playFirst: "Speel een eerste ronde",
  trend: "Gevonden alledaagse woorden, per ronde",
  lastAndBest: (last, best) => `Laatste ronde: ${last}. Beste: ${best}.`,
  longest: "Je langste woord:",
  practise: "Oefen gemiste woorden",
  shelves: {
    missed: "Gemist",
    lookedUp: "Opgezocht",
    found: "Gevonden",
  },
  saveCsv: "Bewaar als flitskaarten (CSV)",
  noWords: "Hier staan nog geen woorden.",
  listMore: "Toon meer",
  removed: (word) => `‘${word}’ is verwijderd.`,
  undo: "Ongedaan maken",
};
