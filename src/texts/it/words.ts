import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Le mie parole",
  description: "Le parole che hai trovato, cercato o mancato. Restano su questo dispositivo.",
  needsScript: "Questa pagina ha bisogno di JavaScript.",
  playFirst: "Gioca un primo turno",
  trend: "Parole comuni trovate, per turno",
  lastAndBest: (last, best) => `Ultimo turno: ${last}. Migliore: ${best}.`,
  longest: "La tua parola più lunga:",
  practise: "Ripassa le parole sfuggite",
  shelves: {
    missed: "Sfuggite",
    lookedUp: "Cercate",
    found: "Trovate",
  },
  saveCsv: "Salva come flashcard (CSV)",
  noWords: "Qui non ci sono ancora parole.",
  listMore: "Mostra altre",
  removed: (word) => `«${word}» è stata tolta.`,
  undo: "Annulla",
};
