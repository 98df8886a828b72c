import type { RoundTexts } from "../en/round.ts";
import { counter } from "../plural.ts";

const count = counter("es");
const points = (n: number) => count(n, "punto");

export const texts: RoundTexts = {
  notSaved: "Este navegador no puede guardar tu partida: si recargas la página, se perderá.",

  score: "Puntos",
  lengthRow: "Letras",
  leftRow: "Faltan",
  left: (words) => `${words} por encontrar`,
  yourWords: "Tus palabras",
  enter: "Enviar la palabra",
  alreadyFound: (word) => `Ya tienes «${word}».`,
  hintStart: (letters) => `Una palabra empieza por ${letters}.`,
  hintMore: (letters) => `Empieza por ${letters}…`,
  hintWhole: (letters) => `Es ${letters}. Ahora fórmala tú.`,
  unplayable: (words) => `Quedan fuera, porque el tablero y sus reglas no las permiten: ${words}`,
  paused: "En pausa",
  finish: "Terminar la ronda",
  finishShort: "Terminar",
  later: "Seguir más tarde",
  overtime: "Sin prisa. Estas palabras no suman puntos.",

  roundOver: "La ronda ha terminado",
  triumph: "¡Las has encontrado todas!",
  everydayWords: "palabras comunes",
  goalWords: "palabras de la lista",
  withOvertime: (found, of) => `Tras seguir buscando: ${found} de ${of}`,
  ofPossible: (n) => `de un máximo de ${n}`,
  hintsUsed: (hints) => `Pistas usadas: ${hints}`,
  newBest: "¡Tu nuevo récord!",
  wasPractice: "Ya habías visto este tablero, así que esta ronda no cuenta para los récords.",
  won: (n) => `¡Has ganado! Has superado ${points(n)}.`,
  lost: (n) => `Esta vez has perdido. Había que superar ${points(n)}.`,
  tied: (n) => `¡Empate a ${points(n)}!`,
  keepLooking: "Seguir buscando",
  showAnswers: "Ver las respuestas",
  playAgain: "Jugar otra vez",
  challenge: "Retar a alguien",
  found: "Encontradas",
  foundLate: "Encontradas después",
  missed: "Palabras comunes que faltaron",
  missedGoal: "Palabras que faltaron",
  missedRare: "Palabras raras que faltaron",
  otherWords: "Otras palabras del tablero",
  wrongGuesses: "No valieron",
  tapForMeaning: "Toca una palabra para ver su camino y su significado.",
};
