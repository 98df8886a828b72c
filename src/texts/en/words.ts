/** What the page of the player's own words says. */
export const texts = {
  title: "My words",
  description: "The words that you found, looked up or missed. They stay on this device.",
  needsScript: "This page needs JavaScript.",
  playFirst: "Play a first round",
  trend: "Everyday words found, by round",
  lastAndBest: (last: string, best: string) => `Last round: ${last}. Best: ${best}.`,
  longest: "Your longest word:",
  practise: "Practise missed words",
  shelves: {
    missed: "Missed",
    lookedUp: "Looked up",
    found: "Found",
  },
  saveCsv: "Save as flashcards (CSV)",
  noWords: "No words here yet.",
  listMore: "Show more",
  removed: (word: string) => `“${word}” is removed.`,
  undo: "Undo",
};

export type WordsTexts = typeof texts;
