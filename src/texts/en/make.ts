import { counter } from "../plural.ts";

const count = counter("en");

/** What /make and /print say. */
export const texts = {
  title: "Make a board",
  description: "Give your words, and get a board that holds them: to play, to send to a class or to print.",
  needsScript: "This page needs JavaScript.",
  yourWords: "Your words",
  howToType: "Type or paste them. Up to about 10 fit well.",
  chooseFile: "Take them from a file",
  listColumn: "Column of the words",
  anyColumn: "Automatic",
  smallest: "Smallest size",
  make: "Make the board",
  making: "Making the board…",
  holds: (words: number) => `The board holds ${count(words, "word")} of yours.`,
  noRoom: (words: string, size: number) => `No room on ${size}×${size} for: ${words}.`,
  fitsOn: (size: number) => `${size}×${size} holds them all.`,
  fewerWords: "Even the largest board needs fewer or shorter words.",
  useSize: (size: number) => `Use ${size}×${size}`,
  unknown: (words: string) =>
    `Not in the dictionary: ${words}. They count all the same, but check the spelling and the language.`,
  tryAnother: "Try another board",
  clues: "Clues",
  clueKinds: {
    none: "Lengths only",
    translations: "Translations",
    pictures: "Pictures",
    words: "The words themselves",
  },
  cluesFollowReader: "Translations are in the language of this page, which the menu at its foot changes.",
  linkForClass: "Link and QR code",
  play: "Play",

  worksheet: "Worksheet",
  key: "Answer key",
  printDescription: "A worksheet and its answer key for any board, on one page each.",
  nothingToPrint: "A worksheet needs a board. Make one from your words, or enter one on the front page.",
  notOnBoard: (words: string) => `Left out, as the board does not hold them: ${words}`,
  print: "Print",
  name: "Name",
  date: "Date",
  findWords: (words: number) => `Find ${count(words, "word")}`,
  howToFind: "Join letters that touch, at a side or a corner. Use no tile twice in one word.",
  thereAreMore: "The board holds more, too.",
  moreWords: "Also on the board:",
};

export type MakeTexts = typeof texts;
