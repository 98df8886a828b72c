import { counter } from "../plural.ts";

const count = counter("en");

/** What /table says to every player. */
export const texts = {
  title: "Play at one table",
  description: "Everyone joins with their own phone and enters their own words. No account is needed.",
  needsScript: "The table needs JavaScript. Without it you can still check words on the front page.",
  startTable: "Start a table",
  newTable: "For a new table",
  backTo: (code: string) => `Back to ${code}`,
  haveCode: "Have a code?",
  notACode: "That is not a table’s code. It has nine letters and digits, as the host’s screen shows them.",
  noServer:
    "The server cannot be reached, and a live table needs it. The score sheet works on one phone, with no connection.",
  toScoreSheet: "Use the score sheet",
  outdated: "This page is older than the server. Reload it: your words are kept.",
  joinTitle: "Join the table",
  yourName: "Your name",
  join: "Join",
  television: "TV view",
  isLocked: "The host has locked this table.",
  removed: "The host has removed you from the table.",
  seated: (players: number) => `${count(players, "player")} at the table`,
  welcome: (name: string) => `You are in, ${name}`,
  hostStarts: "The board appears here when the host starts.",
  hostGoesOn: "The host starts the next round.",
  onPaper: "I write on paper and enter my list afterwards",
  writeOnPaper: "Write your words on paper. You enter them when the time is up.",
  typeYourList: "Type the words from your paper",
  handIn: "Hand in",
  wordsOnly: "Enter the words, not their points.",
  lateList: "Wrote on paper? Enter your list",
  howToPlay: "Swipe, tap or type a word.",
  enter: "Enter the word",
  listed: (word: string) => `“${word}” is on your list.`,
  wildLetter: "Type the letter that * stands for.",
  lettersOnly: "One word at a time, in letters only.",
  tooShort: (min: number) => `A word needs at least ${count(min, "letter")}.`,
  alreadyListed: (word: string) => `You already have “${word}”.`,
  listFull: "Your list is full.",
  yourWords: (words: number) => `Your words: ${words}`,
  takeBack: (word: string) => `Take back ${word}`,
  waitingFor: (names: string) => `Waiting for the lists on paper: ${names}`,
  resultsCome: "The time is up. The results are on their way.",
  cameLate: "Came late: the host decides",
  reconnecting: "No connection. Trying again…",
  wordsWait: "No connection. Your words are kept.",
  notSent: "That did not reach the table. Check the connection and try again.",
};

export type TableTexts = typeof texts;
