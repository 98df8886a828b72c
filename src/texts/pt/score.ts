import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Folha de pontos",
  description: "Uma ampulheta e uma folha de pontos para uma rodada de Boggle à mesa.",
  needsScript:
    "A folha de pontos precisa de JavaScript. Sem ele, você ainda pode verificar palavras na página inicial.",
  sandTimer: "Ampulheta",
  player: (place) => `Jogador ${place}`,
  nameOf: (place) => `Nome do jogador ${place}`,
  addPlayer: "Adicionar jogador",
  scoreRound: "Contar os pontos",
  editWords: "Mudar as palavras",
  undo: "Desfazer",
  othersWords: "Escolher das palavras dos outros",
  pointsNeedNoBoard: "Para pontuar sem tabuleiro, digite só os pontos de cada jogador.",
  askLink: "Usar o tabuleiro do link?",
  linkBrings: (terms) =>
    `Há um jogo em andamento. Os totais ficam, e esta rodada recebe o tabuleiro e as regras do link: ${terms}`,
  useLink: "Usar",
};
