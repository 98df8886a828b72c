import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable: "No hay ninguna mesa con este código. Revísalo. Una mesa se borra tras 24 horas sin jugar.",
  noSuchPlayer: "Este jugador no está en la mesa.",
  noSuchRound: "Esta ronda no ha empezado.",
  wrongToken: "No tienes sitio en esta mesa: falta el token o es incorrecto.",
  hostOnly: "Solo el anfitrión puede hacer esto.",
  playersOnly: "Las palabras necesitan el token de un jugador, o el del anfitrión y «player».",
  locked: "El anfitrión ha cerrado esta mesa.",
  full: "La mesa está llena. Caben 40 jugadores.",
  tooManyScreens: "Hay demasiadas pantallas siguiendo esta mesa.",
  listFull: "Una lista puede tener 500 palabras como máximo.",
  tooManyRounds: "Una partida puede tener 50 rondas como máximo. Empieza otra partida.",
  notPlaying: "No se está jugando ninguna ronda.",
  stillPlaying: "La ronda todavía se está jugando.",
  gameOver: "La partida ha terminado. Empieza otra.",
  earlierGame: "Estas palabras son de otra partida.",
  notASocket: "Esta dirección solo acepta un WebSocket.",
};
