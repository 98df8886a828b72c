import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("es");

export const texts: StandingsTexts = {
  round: (round) => `Ronda ${round}`,
  players: "Jugadores",
  totals: "Totales",
  nextRound: "Siguiente ronda",
  newGame: "Nueva partida",
  strike: "Tachar las palabras que estén en varias listas",
  rollDice: "Tirar los dados",
  removePlayer: (name) => `Quitar a ${name}`,
  wordsOf: (name) => `Palabras de ${name}`,
  notSaved: "Este navegador no puede guardar tu partida: si recargas la página, se perderá.",
  earlierRound: "La ronda anterior",
  laterRound: "La ronda posterior",
  finish: "Duración de la partida",
  noFinish: "Hasta que queramos",
  afterRounds: (rounds) => count(rounds, "ronda"),
  atPoints: (points) => `Hasta ${count(points, "punto")}`,
  endGame: "Terminar la partida",
  askNewGame: "¿Empezar otra partida?",
  newGameClears: "Se borran las rondas y los puntos. Los jugadores se quedan.",
  cancel: "Cancelar",
  handicapOf: (name) => `Ventaja para ${name}`,
  sameForAll: "Como para todos",
  bonus: "Puntos extra por ronda",
  noBonus: "Ninguno",
  wordsOrPoints: "Las palabras, o solo los puntos",
  unreadable: (name) => `La lista de ${name} necesita palabras, o un solo número con los puntos.`,
  tooManyWords: (name, limit) => `La lista de ${name} tiene más de ${limit} palabras.`,
};
