import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("nl");

export const texts: StandingsTexts = {
  round: (round) => `Ronde ${round}`,
  players: "Spelers",
  totals: "Tussenstand",
  nextRound: "Volgende ronde",
  newGame: "Nieuw spel",
  strike: "Streep woorden door die op meer lijsten staan",
  rollDice: "Schud de stenen",
  removePlayer: (name) => `${name} verwijderen`,
  wordsOf: (name) => `Woorden van ${name}`,
  notSaved: "Deze browser kan je spel niet bewaren. Bij herladen gaat het verloren.",
  earlierRound: "De vorige ronde",
  laterRound: "De ronde erna",
  finish: "Lengte van het spel",
  noFinish: "Zo lang we willen",
  afterRounds: (rounds) => count(rounds, "ronde"),
  atPoints: (points) => `Tot ${count(points, "punt", "punten")}`,
  endGame: "Spel beëindigen",
  askNewGame: "Nieuw spel beginnen?",
  newGameClears: "Alle rondes en punten worden gewist. De spelers blijven.",
  cancel: "Annuleren",
  handicapOf: (name) => `Voorsprong voor ${name}`,
  sameForAll: "Zoals voor iedereen",
  bonus: "Extra punten per ronde",
  noBonus: "Geen",
  wordsOrPoints: "De woorden, of alleen de punten",
  unreadable: (name) => `De lijst van ${name} heeft woorden nodig, of één getal voor de punten.`,
  tooManyWords: (name, limit) => `De lijst van ${name} heeft meer dan ${limit} woorden.`,
};
