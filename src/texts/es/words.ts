import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Mis palabras",
  description: "Las palabras que has encontrado, consultado o pasado por alto. Se quedan en este dispositivo.",
  needsScript: "Esta página necesita JavaScript.",
  playFirst: "Jugar una primera ronda",
  trend: "Palabras comunes encontradas, por ronda",
  lastAndBest: (last, best) => `Última ronda: ${last}. Mejor: ${best}.`,
  longest: "Tu palabra más larga:",
  practise: "Practicar las que faltaron",
  shelves: {
    missed: "Faltaron",
    lookedUp: "Consultadas",
    found: "Encontradas",
  },
  saveCsv: "Guardar como tarjetas (CSV)",
  noWords: "Aún no hay palabras aquí.",
  listMore: "Mostrar más",
  removed: (word) => `Se ha quitado «${word}».`,
  undo: "Deshacer",
};
