import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("pt");

export const texts: PlayTexts = {
  title: "Jogar",
  description: "Lance os dados e encontre o máximo de palavras antes que a areia acabe.",
  needsScript:
    "O jogo precisa de JavaScript. Sem ele, você ainda pode verificar palavras e pedir dicas na página inicial.",
  howToPlay: "Ligue peças vizinhas para formar palavras. Deslize, toque ou digite.",
  rollDice: "Lançar os dados",
  loadingWords: "Buscando as palavras…",
  dayToCome: "Esse dia ainda não chegou, por isso o tabuleiro fica oculto.",
  dailyBoard: "Tabuleiro do dia",
  playToday: "Jogar o de hoje",
  oneAttempt: "O mesmo tabuleiro para todos. Vale a primeira tentativa.",
  streak: (days) => count(days, "dia seguido", "dias seguidos"),
  shareResult: "Enviar o resultado",
  practise: "Treinar",
  earlierDays: "Dias anteriores",
  newBoard: "Um novo tabuleiro",
  ruleNotes: {
    letters: "Cada letra vale um ponto, e um erro custa um.",
    classic: "3 ou 4 letras valem 1 ponto, 5 valem 2, 6 valem 3, 7 valem 5 e mais valem 11.",
    big: "4 letras valem 1 ponto, 5 valem 2, 6 valem 3, 7 valem 5 e mais valem 11.",
    super: "De 4 a 8 letras valem 1, 2, 3, 5 e 11 pontos, e palavras mais longas 2 por letra.",
    hunt: "De 3 a 6 letras valem 100, 400, 800 e 1400 pontos, e cada letra a mais 400.",
  },
  bestScore: (n) => `O seu recorde com estas opções: ${count(n, "ponto")}`,
  recentRounds: "Rodadas recentes",
  more: "Mais para fazer",
  myWords: "Minhas palavras",
  makeBoard: "Criar um tabuleiro",
  enterBoard: "Digitar um tabuleiro",
  invited: "O seu tabuleiro está pronto",
  challenged: (n) => `Consegue superar ${count(n, "ponto")}?`,
  wordsToFind: (words) => `${count(words, "palavra")} para encontrar`,
  hiddenUntilStart: "Você verá as letras quando começar.",
  otherGame: "Outro jogo",
  backToRound: "Voltar à sua rodada",
  roundUnderWay: "Há uma rodada em andamento",
  startingEndsIt: "Começar outra termina esta, com os pontos que você tem agora.",
  endAndStart: "Terminar e começar",
  points: (n) => count(n, "ponto"),
  words: "Palavras",
  share: (found, of) => `${found} de ${of}`,
};
