import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Mes mots",
  description: "Les mots que tu as trouvés, cherchés ou manqués. Ils restent sur cet appareil.",
  needsScript: "Cette page a besoin de JavaScript.",
  playFirst: "Jouer une première manche",
  trend: "Mots courants trouvés, par manche",
  lastAndBest: (last, best) => `Dernière manche : ${last}. Meilleure : ${best}.`,
  longest: "Ton mot le plus long :",
  practise: "Revoir les mots manqués",
  shelves: {
    missed: "Manqués",
    lookedUp: "Cherchés",
    found: "Trouvés",
  },
  saveCsv: "Exporter en fiches (CSV)",
  noWords: "Pas encore de mots ici.",
  listMore: "Afficher la suite",
  removed: (word) => `« ${word} » est retiré.`,
  undo: "Annuler",
};
