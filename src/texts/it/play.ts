import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("it");
const points = (n: number) => count(n, "punto", "punti");

export const texts: PlayTexts = {
  title: "Gioca",
  description: "Lancia i dadi e trova più parole che puoi prima che finisca la sabbia.",
  needsScript:
    "Il gioco ha bisogno di JavaScript. Senza, puoi comunque controllare le parole e chiedere aiuti nella pagina iniziale.",
  howToPlay: "Unisci caselle vicine per formare parole. Scorri, tocca o scrivi.",
  rollDice: "Lancia i dadi",
  loadingWords: "Carico le parole…",

  dailyBoard: "Griglia del giorno",
  playToday: "Gioca la griglia di oggi",
  oneAttempt: "La stessa griglia per tutti. Conta il primo tentativo.",
  streak: (days) => `${count(days, "giorno", "giorni")} di fila`,
  shareResult: "Condividi il risultato",
  practise: "Allenati",
  dayToCome: "Quel giorno non è ancora arrivato: la sua griglia resta nascosta.",
  earlierDays: "Giorni precedenti",

  newBoard: "Una nuova griglia",
  ruleNotes: {
    letters: "Ogni lettera vale un punto e ogni errore ne costa uno.",
    classic: "3 o 4 lettere valgono 1 punto, 5 ne valgono 2, 6 ne valgono 3, 7 ne valgono 5, oltre 11.",
    big: "4 lettere valgono 1 punto, 5 ne valgono 2, 6 ne valgono 3, 7 ne valgono 5, oltre 11.",
    super: "Da 4 a 8 lettere: 1, 2, 3, 5 e 11 punti. Oltre, 2 punti per lettera.",
    hunt: "Da 3 a 6 lettere: 100, 400, 800 e 1400 punti, poi 400 per ogni lettera in più.",
  },
  bestScore: (n) => `Il tuo record con queste impostazioni: ${points(n)}`,
  recentRounds: "Ultimi turni",
  more: "Altro",
  myWords: "Le mie parole",
  makeBoard: "Crea una griglia",
  enterBoard: "Inserisci una griglia",

  invited: "La tua griglia è pronta",
  challenged: (n) => `Riesci a battere ${points(n)}?`,
  wordsToFind: (words) => `${count(words, "parola", "parole")} da trovare`,
  hiddenUntilStart: "Vedrai le lettere quando inizi.",
  otherGame: "Altra partita",
  backToRound: "Torna al tuo turno",
  roundUnderWay: "C’è un turno in corso",
  startingEndsIt: "Se ne inizi un altro, finisce con i punti che hai adesso.",
  endAndStart: "Terminalo e inizia",

  points,
  words: "Parole",
  share: (found, of) => `${found} su ${of}`,
};
