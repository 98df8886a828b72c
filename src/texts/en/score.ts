/** What /score says. */
export const texts = {
  title: "Score sheet",
  description: "A sand timer and a score sheet for a round of Boggle at the table.",
  needsScript: "The score sheet needs JavaScript. Without it you can still check words on the front page.",
  sandTimer: "Sand timer",
  player: (place: number) => `Player ${place}`,
  nameOf: (place: number) => `Name of player ${place}`,
  addPlayer: "Add a player",
  scoreRound: "Score the round",
  editWords: "Change the words",
  undo: "Undo",
  othersWords: "Pick from the others’ words",
  pointsNeedNoBoard: "To score without a board, enter only each player’s points.",
  askLink: "Use the link’s board?",
  linkBrings: (terms: string) =>
    `A game is under way. Its totals stay, and this round gets the link’s board and rules: ${terms}`,
  useLink: "Use it",
};

export type ScoreTexts = typeof texts;
