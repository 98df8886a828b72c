import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("de");

export const texts: StandingsTexts = {
  round: (round) => `Runde ${round}`,
  players: "Spieler",
  totals: "Gesamtstand",
  nextRound: "Nächste Runde",
  newGame: "Neues Spiel",
  strike: "Wörter streichen, die auf mehreren Listen stehen",
  rollDice: "Würfeln",
  removePlayer: (name) => `${name} entfernen`,
  wordsOf: (name) => `Wörter von ${name}`,
  notSaved: "Dieser Browser kann dein Spiel nicht speichern. Beim Neuladen ginge es verloren.",
  earlierRound: "Die Runde davor",
  laterRound: "Die Runde danach",
  finish: "Länge des Spiels",
  noFinish: "So lange wir wollen",
  afterRounds: (rounds) => count(rounds, "Runde", "Runden"),
  atPoints: (points) => `Bis ${count(points, "Punkt", "Punkte")}`,
  endGame: "Spiel beenden",
  askNewGame: "Neues Spiel beginnen?",
  newGameClears: "Alle Runden und Punkte werden gelöscht. Die Spieler bleiben.",
  cancel: "Abbrechen",
  handicapOf: (name) => `Vorsprung für ${name}`,
  sameForAll: "Wie für alle",
  bonus: "Extrapunkte pro Runde",
  noBonus: "Keine",
  wordsOrPoints: "Die Wörter oder nur die Punkte",
  unreadable: (name) => `Die Liste von ${name} braucht Wörter oder eine einzige Zahl für die Punkte.`,
  tooManyWords: (name, limit) => `Die Liste von ${name} hat mehr als ${limit} Wörter.`,
};
