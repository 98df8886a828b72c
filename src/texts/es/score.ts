import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Hoja de puntos",
  description: "Un reloj de arena y una hoja de puntos para una ronda de Boggle en la mesa.",
  needsScript: "La hoja de puntos necesita JavaScript. Sin él, puedes comprobar palabras en la página de inicio.",
  sandTimer: "Reloj de arena",
  player: (place) => `Jugador ${place}`,
  nameOf: (place) => `Nombre del jugador ${place}`,
  addPlayer: "Añadir un jugador",
  scoreRound: "Contar los puntos",
  editWords: "Cambiar las palabras",
  undo: "Deshacer",
  othersWords: "Elegir palabras de los demás",
  pointsNeedNoBoard: "Para contar sin tablero, escribe solo los puntos de cada uno.",
  askLink: "¿Usar el tablero del enlace?",
  linkBrings: (terms) =>
    `Hay una partida en curso. Los totales se quedan, y esta ronda toma el tablero y las reglas del enlace: ${terms}`,
  useLink: "Usarlo",
};
