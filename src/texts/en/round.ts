import { counter } from "../plural.ts";

const count = counter("en");
const points = (n: number) => count(n, "point");

/** What a round on /play and its results say. */
export const texts = {
  notSaved: "This browser cannot save your game, so a reload would lose it.",

  score: "Score",
  lengthRow: "Letters",
  leftRow: "To find",
  left: (words: number) => `${words} to find`,
  yourWords: "Your words",
  enter: "Enter the word",
  alreadyFound: (word: string) => `You already have “${word}”.`,
  hintStart: (letters: string) => `A word starts at ${letters}.`,
  hintMore: (letters: string) => `It begins ${letters}…`,
  hintWhole: (letters: string) => `It is ${letters}. Now enter it.`,
  unplayable: (words: string) => `Left out, as this board and its rules do not allow them: ${words}`,
  paused: "Paused",
  finish: "End the round",
  finishShort: "Finish",
  later: "Go on later",
  overtime: "Take your time. These words add no points.",

  roundOver: "The round is over",
  triumph: "You found them all!",
  everydayWords: "everyday words",
  goalWords: "words of the list",
  withOvertime: (found: number, of: number) => `After looking on: ${found} of ${of}`,
  ofPossible: (n: number) => `of a possible ${n}`,
  hintsUsed: (hints: number) => `Hints used: ${hints}`,
  newBest: "Your new best score!",
  wasPractice: "You had seen this board before, so this round sets no record.",
  won: (n: number) => `You won! You beat ${points(n)}.`,
  lost: (n: number) => `You lost this time. The score to beat was ${n}.`,
  tied: (n: number) => `A tie! You both have ${points(n)}.`,
  keepLooking: "Keep looking",
  showAnswers: "Show the answers",
  playAgain: "Play again",
  challenge: "Challenge someone",
  found: "Found",
  foundLate: "Found afterwards",
  missed: "Everyday words you missed",
  missedGoal: "Words you missed",
  missedRare: "Rare words you missed",
  otherWords: "Other words on the board",
  wrongGuesses: "Did not count",
  tapForMeaning: "Tap a word to see its path and meaning.",
};

export type RoundTexts = typeof texts;
