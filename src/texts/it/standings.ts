import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("it");

export const texts: StandingsTexts = {
  round: (round) => `Turno ${round}`,
  players: "Giocatori",
  totals: "Totali",
  nextRound: "Prossimo turno",
  newGame: "Nuova partita",
  strike: "Cancella le parole presenti in più liste",
  rollDice: "Lancia i dadi",
  removePlayer: (name) => `Togli ${name}`,
  wordsOf: (name) => `Parole di ${name}`,
  notSaved: "Questo browser non può salvare la partita: ricaricando la pagina andrebbe persa.",
  earlierRound: "Il turno precedente",
  laterRound: "Il turno successivo",
  finish: "Durata della partita",
  noFinish: "Finché vogliamo",
  afterRounds: (rounds) => count(rounds, "turno", "turni"),
  atPoints: (points) => `Fino a ${count(points, "punto", "punti")}`,
  endGame: "Termina la partita",
  askNewGame: "Nuova partita?",
  newGameClears: "Turni e punti vengono cancellati. I giocatori restano.",
  cancel: "Annulla",
  handicapOf: (name) => `Vantaggio per ${name}`,
  sameForAll: "Come per tutti",
  bonus: "Punti in più a ogni turno",
  noBonus: "Nessuno",
  wordsOrPoints: "Le parole, o solo i punti",
  unreadable: (name) => `La lista di ${name} richiede parole, o un solo numero per i punti.`,
  tooManyWords: (name, limit) => `La lista di ${name} ha più di ${limit} parole.`,
};
