/** What a revealed round says of its winner and its words. */
export const texts = {
  wins: (name: string) => `${name} wins the round!`,
  tie: (names: string) => `A tie: ${names}`,
  nobodyScored: "Nobody scored.",
  champion: (name: string) => `${name} wins the game!`,
  champions: (names: string) => `Joint champions: ${names}`,
  shareResult: "Share the result",
  copyResult: "Copy the result",
  resultCopied: "The result is copied.",
  resultSelected: "The result is selected. Copy it from there.",
  unique: "Unique",
  found: "Found",
  shared: "Shared",
  listedTwice: "Listed twice",
  allow: "Allow",
  disallow: "Undo",
  allowed: "The table allowed it.",
  nobodyFound: "Best words that nobody found",
  tapForMeaning: "Tap a word to see its path and meaning.",
  noWords: "No words.",
  pointsEntered: "The points were entered as a number.",
  withBonus: (points: number) => `With a head start of ${points}.`,
  leftTable: "A player who left",
};

export type RevealTexts = typeof texts;
