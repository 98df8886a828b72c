import { counter } from "../plural.ts";

const count = counter("en");

/** What the front page and a board's page say. */
export const texts = {
  tagline: "Check a word, get a hint, see every word",
  description: "Enter the letters of your Boggle board to check a word, get a hint or see every word. Works offline.",
  boardTitle: (board: string) => `Board ${board}`,
  boardDescription: (board: string) => `How many words can you find on ${board}? Check one, or ask for a hint.`,
  howToAsk: "Type a word or tap its tiles.",
  loneQ: "This board has a plain Q. Does the die show Qu?",
  useQu: "Make it Qu",
  newBoard: "New",
  rotate: "Rotate",
  playBoard: "Play this board",
  scoreBoard: "Score a round on it",

  wordsStart: "Words start with:",
  goOn: "Go on with:",
  goOnRare: "Only rare words are left. Go on with:",
  isWord: (word: string) => `“${word}” is a word.`,
  nothingLonger: "No longer word starts this way.",
  stepBack: (letters: number) => `No word starts this way. Go back ${count(letters, "letter")}.`,
  backTo: (prefix: string) => `Back to “${prefix}”`,
  startAgain: "Start again",
  noWords: "This board has no words with these options.",

  allWords: "All words",
  showWords: "Show the words",
  total: (words: number, points: number) => `${count(words, "word")}, ${count(points, "point")}`,
  order: "Order",
  alphabetical: "A to Z",
  longestFirst: "Longest first",
  filter: "Filter",
  noMatch: "No word matches the filter.",
  moreWords: (words: number) => `${words} more. Use the filter to find them.`,
  offensiveHidden: (words: number) => `${count(words, "offensive word")} hidden.`,
  showOffensive: "Show offensive words",

  qu: "Read Q as Qu",
  list: "Words that count",
  apply: "Apply",
  offline: "Offline use",
  ownList: "Your own word list",
  ownListHelp: "A text or CSV file. It stays on this device.",
  chooseFile: "Choose a file",
  ownListInUse: (name: string, words: number) => `Using “${name}”: ${count(words, "word")}.`,
  ownListNotKept: "This browser cannot store the list, so it lasts until you leave the page.",
  ownListUnreadable: "Your word list could not be read. Choose the file again.",
  headline: "Is your word on the board?",
  pitch: "Enter your Boggle board, then check words, get hints and see what they mean.",
  example: "Try an example",
  tilesApart: (from: string, to: string) => `That ${from} does not touch that ${to}.`,
  noWordAlong: "These tiles spell no word.",
  ownListNotShared: "Your own word list stays on this device. The link opens with the built-in words.",
  pasteList: "Or paste words here",
  useList: "Use these words",
  pastedList: "Pasted words",
  inForce: "Options in force",
};

export type FrontTexts = typeof texts;
