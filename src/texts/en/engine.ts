import { counter } from "../plural.ts";

const count = counter("en");

/** What the engine says. The other languages are typed against this one. */
export const texts = {
  emptyBoard: "The board is empty. Enter its letters row by row.",
  raggedRow: (row: number, tiles: number, others: number) =>
    `Row ${row} has ${count(tiles, "tile")}, the others have ${others}.`,
  notSquare: (tiles: number) =>
    `${tiles} letters do not make a square. Check for a missing or extra letter, or put “-” between the rows.`,
  wrongSize: (rows: number, columns: number, tiles: number) =>
    `A board of ${rows}×${columns} needs ${count(rows * columns, "tile")}, but this one has ${tiles}.`,
  wrongShape: (announced: string, found: string) => `The size says ${announced}, but the rows make ${found}.`,
  notALetter: (row: number, character: string) => `Row ${row} has “${character}”, which is not a letter.`,
  digitForLetter: (row: number, digit: string, letter: string) =>
    `Row ${row} has the digit ${digit}. Did you mean the letter ${letter}?`,
  longTile: (row: number, tile: string) => `Row ${row} has the tile “${tile}”, but a tile holds one or two letters.`,
  tooManyCells: (limit: number) => `The board has more than ${limit} cells.`,
  severalBoards: "The text holds more than one board. Give one at a time.",
  titleSkipped: (text: string) => `“${text}” was skipped, since it is not part of the board.`,
  otherScript: (letter: string, code: string) =>
    `The letter ${letter} (${code}) is from another script than the words, though it may look the same. Type it again.`,
  noSharedLetter:
    "The words and the board have no letter in common. If the list is in another script, save it as UTF-8.",
  loneQ: "Q is read as the letter Q alone. If the die shows Qu, turn on the “qu” option.",

  noBoard:
    "No whole board was found in the picture. Take it from above with every tile in view, or mark the four corners.",
  badPixels: (size: string, bytes: number) =>
    `A picture of ${size} pixels needs four bytes for each, but the data has ${bytes}.`,
  badCorners: "“corners” must be four points with x and y, in order around the board.",

  emptyList: "The word list has no usable word.",
  listTooLarge: (mebibytes: number) => `The file is larger than ${mebibytes} MiB.`,
  tooManyNodes: "The word list is too large to pack here. Use a shorter one, or the command line.",
  notText: "The file is not plain text. Save it as a text or CSV file.",
  entriesSkipped: (entries: number, line: number, example: string) =>
    `Skipped ${entries === 1 ? "1 entry" : `${entries} entries`} that tiles cannot spell; the first is “${example}” on line ${line}.`,
  countDisagrees: (declared: number, found: number) =>
    `The list announces ${count(declared, "word")} but has ${found}.`,
  columnTaken: (column: number, columns: number) =>
    `The list is a table, so only column ${column} of ${columns} was read. The “column” option chooses another.`,
  headingSkipped: (heading: string) => `The heading “${heading}” was left out.`,
  commentsSkipped: (comments: number, line: number) =>
    `Left out ${count(comments, "comment")}; the first is on line ${line}.`,
  flagsSkipped: "Hunspell’s flags were left out, so the list has each word only in the form that is written.",
  mayBeTable: (line: number, text: string) =>
    `Line ${line}, “${text}”, was read as several words. If the list is a table, name the words’ column with the “column” option.`,
  mayBeHeading: (word: string) => `“${word}” was read as a word. If it is a heading, set the “column” option to 1.`,
  mixedScripts: (line: number, word: string) =>
    `“${word}” on line ${line} mixes letters of two scripts, so tiles will not spell it.`,
  badColumn: (value: string) => `“column” must be a whole number, 1 or more, not “${value}”.`,
  noSuchColumn: (column: number, columns: number) => `There is no column ${column}: the list has ${columns}.`,
  notPacked: "This is not a packed dictionary.",
  unknownFormat: (version: number, supported: number) =>
    `The packed dictionary has format version ${version}; this release reads version ${supported}.`,
  cutShort: (bytes: number) => `The packed dictionary is cut short after ${count(bytes, "byte")}.`,
  damaged: "The packed dictionary is damaged.",

  unknownLanguage: (lang: string, known: string) => `There is no language “${lang}”. Choose one of: ${known}.`,
  badChoice: (name: string, value: string, choices: string) =>
    `“${name}” cannot be “${value}”. Choose one of: ${choices}.`,
  badCount: (name: string, value: string) => `“${name}” must be a whole number, 0 or more, not “${value}”.`,
  noWord: "Enter a word to check.",
  oneWord: "One word at a time.",
  wordTooLong: (limit: number) => `A word can have at most ${limit} letters.`,
  tooManyPlayers: (limit: number) => `A score sheet has room for ${limit} players.`,
  tooManyWords: (name: string, limit: number) => `The list of “${name}” has more than ${limit} words.`,
  noGoal: "Give at least one word for the board.",
  goalTooLong: (words: number, limit: number) => `${words} words are too many for one board. Give at most ${limit}.`,
  notOnlyLetters: (word: string) => `“${word}” cannot go on a board: tiles show only letters.`,
  badDate: (value: string) => `“${value}” is not a date. Write it as 2027-03-09.`,
  seedAndDate: "Give “seed” or “date”, not both.",
  tooHard: "This search is too hard to finish. Try a smaller board, fewer repeated letters or the “distinct” option.",

  valid: (word: string, points: number) => `“${word}” is valid: ${count(points, "point")}.`,
  tooShort: (min: number) => `A word needs at least ${count(min, "letter")}.`,
  notInDictionary: (word: string) => `“${word}” is not in the dictionary.`,
  notInChosenList: (word: string) => `“${word}” is a word, but not in the chosen list.`,
  repeatedLetter: (letter: string) => `${letter} comes more than once, and each letter may be used only once.`,
  letterMissing: (letter: string) => `There is no ${letter} on the board.`,
  lettersApart: (from: string, to: string) => `${from} does not touch ${to}.`,
  tooFewWilds: (letters: string, shown: number) =>
    `The word needs wild tiles for ${letters}, and the board has only ${shown}.`,
  tooFewTiles: (letter: string, needed: number, shown: number) =>
    `The word needs ${letter} ${needed} times, and the board has only ${shown}.`,
  tileSplit: (tile: string) => `The ${tile} tile must be used whole.`,
  pathEnds: (prefix: string, letter: string) => `After ${prefix}, no ${letter} is within reach.`,
  tileReused: "The word would have to use a tile twice.",
};

export type EngineTexts = typeof texts;
