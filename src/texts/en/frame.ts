/** The header, the footer and the error page, which no script draws. */
export const texts = {
  pages: "Pages",
  play: "Play",
  table: "Table",
  score: "Score",
  readerMenu: "Language of this page",
  notFound: "There is no page at this address.",
  problem: "That did not work",
  toFront: "Enter a board",

  credits: "Credits",
};

export type FrameTexts = typeof texts;
