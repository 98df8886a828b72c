import { counter } from "../plural.ts";

const count = counter("en");
const points = (n: number) => count(n, "point");

/** What the lobby of /play says. */
export const texts = {
  title: "Play",
  description: "Roll the dice and find as many words as you can before the sand runs out.",
  needsScript: "The game needs JavaScript. Without it you can still check words and get hints on the front page.",
  howToPlay: "Join touching tiles to make words. Swipe, tap or type.",
  rollDice: "Roll the dice",
  loadingWords: "Getting the words…",

  dailyBoard: "Board of the day",
  playToday: "Play today’s board",
  oneAttempt: "The same board for everyone. Your first try counts.",
  streak: (days: number) => `${count(days, "day")} in a row`,
  shareResult: "Share the result",
  practise: "Practise",
  dayToCome: "That day has not come yet, so its board stays hidden.",
  earlierDays: "Earlier days",

  newBoard: "A new board",
  ruleNotes: {
    letters: "Each letter scores a point, and a wrong guess costs one.",
    classic: "3 or 4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5 and more score 11.",
    big: "4 letters score 1 point, 5 score 2, 6 score 3, 7 score 5 and more score 11.",
    super: "4 to 8 letters score 1, 2, 3, 5 and 11 points, and longer words 2 for each letter.",
    hunt: "3 to 6 letters score 100, 400, 800 and 1,400 points, and each further letter 400.",
  },
  bestScore: (n: number) => `Your best with these settings: ${points(n)}`,
  recentRounds: "Recent rounds",
  more: "More to do",
  myWords: "My words",
  makeBoard: "Make a board",
  enterBoard: "Enter a board",

  invited: "Your board is ready",
  challenged: (n: number) => `Can you beat ${points(n)}?`,
  wordsToFind: (words: number) => `${count(words, "word")} to find`,
  hiddenUntilStart: "You will see the letters when you start.",
  otherGame: "Another game",
  backToRound: "Back to your round",
  roundUnderWay: "A round is under way",
  startingEndsIt: "Starting another ends it, with the points that you have now.",
  endAndStart: "End it and start",

  points,
  words: "Words",
  share: (found: number, of: number) => `${found} of ${of}`,
};

export type PlayTexts = typeof texts;
