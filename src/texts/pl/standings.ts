import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("pl");

export const texts: StandingsTexts = {
  round: (round) => `Runda ${round}`,
  players: "Gracze",
  totals: "Suma punktów",
  nextRound: "Następna runda",
  newGame: "Nowa gra",
  strike: "Skreślaj słowa z dwóch lub więcej list",
  rollDice: "Rzuć kostkami",
  removePlayer: (name) => `Usuń: ${name}`,
  wordsOf: (name) => `Słowa: ${name}`,
  notSaved: "Ta przeglądarka nie może zapisać gry, więc odświeżenie ją usunie.",
  earlierRound: "Poprzednia runda",
  laterRound: "Kolejna runda",
  finish: "Długość gry",
  noFinish: "Ile chcemy",
  afterRounds: (rounds) => count(rounds, "runda", "rund", "rundy"),
  atPoints: (points) => `Do ${count(points, "punktu", "punktów")}`,
  endGame: "Zakończ grę",
  askNewGame: "Zacząć nową grę?",
  newGameClears: "Wszystkie rundy i punkty zostaną usunięte. Gracze zostają.",
  cancel: "Anuluj",
  handicapOf: (name) => `Fory: ${name}`,
  sameForAll: "Jak dla wszystkich",
  bonus: "Dodatkowe punkty co rundę",
  noBonus: "Brak",
  wordsOrPoints: "Słowa albo same punkty",
  unreadable: (name) => `${name}: na liście muszą być słowa albo jedna liczba punktów.`,
  tooManyWords: (name, limit) => `${name}: lista ma więcej niż ${count(limit, "słowo", "słów", "słowa")}.`,
};
