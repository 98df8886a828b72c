import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("pt");

export const texts: StandingsTexts = {
  round: (round) => `Rodada ${round}`,
  players: "Jogadores",
  totals: "Totais",
  nextRound: "Próxima rodada",
  newGame: "Novo jogo",
  strike: "Riscar palavras que estão em duas ou mais listas",
  rollDice: "Lançar os dados",
  removePlayer: (name) => `Remover ${name}`,
  wordsOf: (name) => `Palavras de ${name}`,
  notSaved: "Este navegador não pode guardar o seu jogo, que se perde ao recarregar.",
  earlierRound: "A rodada anterior",
  laterRound: "A rodada seguinte",
  finish: "Duração do jogo",
  noFinish: "Enquanto quisermos",
  afterRounds: (rounds) => count(rounds, "rodada"),
  atPoints: (points) => `Até ${count(points, "ponto")}`,
  endGame: "Terminar o jogo",
  askNewGame: "Começar um novo jogo?",
  newGameClears: "Todas as rodadas e pontos são apagados. Os jogadores ficam.",
  cancel: "Cancelar",
  handicapOf: (name) => `Vantagem para ${name}`,
  sameForAll: "Como para todos",
  bonus: "Pontos extras por rodada",
  noBonus: "Nenhum",
  wordsOrPoints: "As palavras, ou só os pontos",
  unreadable: (name) => `A lista de ${name} precisa de palavras, ou de um só número para os pontos.`,
  tooManyWords: (name, limit) => `A lista de ${name} tem mais de ${limit} palavras.`,
};
