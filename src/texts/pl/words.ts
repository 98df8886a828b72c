import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Moje słowa",
  description: "Słowa znalezione, sprawdzone lub przeoczone. Zostają na tym urządzeniu.",
  needsScript: "Ta strona wymaga JavaScriptu.",
  playFirst: "Zagraj pierwszą rundę",
  trend: "Znalezione codzienne słowa w kolejnych rundach",
  lastAndBest: (last, best) => `Ostatnia runda: ${last}. Najlepsza: ${best}.`,
  longest: "Twoje najdłuższe słowo:",
  practise: "Ćwicz przeoczone słowa",
  shelves: {
    missed: "Przeoczone",
    lookedUp: "Sprawdzone",
    found: "Znalezione",
  },
  saveCsv: "Zapisz jako fiszki (CSV)",
  noWords: "Nie ma tu jeszcze słów.",
  listMore: "Pokaż więcej",
  removed: (word) => `Usunięto „${word}”.`,
  undo: "Cofnij",
};
