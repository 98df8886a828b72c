import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Meine Wörter",
  description: "Die Wörter, die du gefunden, nachgeschlagen oder übersehen hast. Sie bleiben auf diesem Gerät.",
  needsScript: "Diese Seite braucht JavaScript.",
  playFirst: "Eine erste Runde spielen",
  trend: "Gefundene Alltagswörter, je Runde",
  lastAndBest: (last, best) => `Letzte Runde: ${last}. Beste: ${best}.`,
  longest: "Dein längstes Wort:",
  practise: "Übersehene Wörter üben",
  shelves: {
    missed: "Übersehen",
    lookedUp: "Nachgeschlagen",
    found: "Gefunden",
  },
  saveCsv: "Als Lernkarten sichern (CSV)",
  noWords: "Hier sind noch keine Wörter.",
  listMore: "Mehr zeigen",
  removed: (word) => `„${word}“ ist entfernt.`,
  undo: "Rückgängig",
};
