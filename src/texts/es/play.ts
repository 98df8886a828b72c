import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("es");
const points = (n: number) => count(n, "punto");

export const texts: PlayTexts = {
  title: "Jugar",
  description: "Tira los dados y encuentra todas las palabras que puedas antes de que se acabe la arena.",
  needsScript: "El juego necesita JavaScript. Sin él, puedes comprobar palabras y pedir pistas en la página de inicio.",
  howToPlay: "Une casillas vecinas para formar palabras. Desliza, toca o escribe.",
  rollDice: "Tirar los dados",
  loadingWords: "Cargando las palabras…",

  dailyBoard: "Tablero del día",
  playToday: "Jugar el tablero de hoy",
  oneAttempt: "El mismo tablero para todos. Cuenta tu primer intento.",
  streak: (days) => `Racha de ${count(days, "día")}`,
  shareResult: "Compartir el resultado",
  practise: "Practicar",
  dayToCome: "Ese día aún no ha llegado: su tablero sigue oculto.",
  earlierDays: "Días anteriores",

  newBoard: "Un tablero nuevo",
  ruleNotes: {
    letters: "Cada letra vale un punto y cada fallo resta uno.",
    classic: "3 o 4 letras valen 1 punto; 5 valen 2; 6 valen 3; 7 valen 5, y más valen 11.",
    big: "4 letras valen 1 punto; 5 valen 2; 6 valen 3; 7 valen 5, y más valen 11.",
    super: "De 4 a 8 letras: 1, 2, 3, 5 y 11 puntos. Con más, 2 puntos por letra.",
    hunt: "De 3 a 6 letras: 100, 400, 800 y 1400 puntos, y 400 por cada letra más.",
  },
  bestScore: (n) => `Tu récord con estos ajustes: ${points(n)}`,
  recentRounds: "Últimas rondas",
  more: "Más opciones",
  myWords: "Mis palabras",
  makeBoard: "Crear un tablero",
  enterBoard: "Escribir un tablero",

  invited: "Tu tablero está listo",
  challenged: (n) => `¿Puedes superar ${points(n)}?`,
  wordsToFind: (words) => `${count(words, "palabra")} por encontrar`,
  hiddenUntilStart: "Verás las letras al empezar.",
  otherGame: "Otra partida",
  backToRound: "Volver a tu ronda",
  roundUnderWay: "Hay una ronda en curso",
  startingEndsIt: "Si empiezas otra, termina con los puntos que llevas.",
  endAndStart: "Terminarla y empezar",

  points,
  words: "Palabras",
  share: (found, of) => `${found} de ${of}`,
};
