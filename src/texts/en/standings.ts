import { counter } from "../plural.ts";

const count = counter("en");

/** What both the score sheet and the live table say of a game. */
export const texts = {
  round: (round: number) => `Round ${round}`,
  players: "Players",
  totals: "Running totals",
  nextRound: "Next round",
  newGame: "New game",
  strike: "Strike out words on two or more lists",
  rollDice: "Roll the dice",
  removePlayer: (name: string) => `Remove ${name}`,
  wordsOf: (name: string) => `Words of ${name}`,
  notSaved: "This browser cannot save your game, so a reload would lose it.",
  earlierRound: "The round before",
  laterRound: "The round after",
  finish: "Length of the game",
  noFinish: "As long as we like",
  afterRounds: (rounds: number) => count(rounds, "round"),
  atPoints: (points: number) => `First to ${count(points, "point")}`,
  endGame: "End the game",
  askNewGame: "Start a new game?",
  newGameClears: "All rounds and points are cleared. The players stay.",
  cancel: "Cancel",
  handicapOf: (name: string) => `Head start for ${name}`,
  sameForAll: "As for everyone",
  bonus: "Extra points each round",
  noBonus: "None",
  wordsOrPoints: "The words, or just the points",
  unreadable: (name: string, _limit: number) => `The list of ${name} needs words, or one number for the points.`,
  tooManyWords: (name: string, limit: number) => `The list of ${name} has more than ${limit} words.`,
};

export type StandingsTexts = typeof texts;
