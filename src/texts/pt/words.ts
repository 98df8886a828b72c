import type { WordsTexts } from "../en/words.ts";

export const texts: WordsTexts = {
  title: "Minhas palavras",
  description: "As palavras que você encontrou, consultou ou deixou passar. Ficam neste aparelho.",
  needsScript: "Esta página precisa de JavaScript.",
  playFirst: "Jogar a primeira rodada",
  trend: "Palavras do dia a dia encontradas, por rodada",
  lastAndBest: (last, best) => `Última rodada: ${last}. Melhor: ${best}.`,
  longest: "A sua palavra mais longa:",
  practise: "Treinar as que faltaram",
  shelves: {
    missed: "Faltaram",
    lookedUp: "Consultadas",
    found: "Encontradas",
  },
  saveCsv: "Salvar como cartões (CSV)",
  noWords: "Ainda não há palavras aqui.",
  listMore: "Mostrar mais",
  removed: (word) => `“${word}” foi removida.`,
  undo: "Desfazer",
};
