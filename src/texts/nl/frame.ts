import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Pagina’s",
  play: "Spelen",
  table: "Tafel",
  score: "Punten",
  readerMenu: "Taal van deze pagina",
  notFound: "Op dit adres staat geen pagina.",
  problem: "Dat is niet gelukt",
  toFront: "Een bord invullen",

  credits: "Bronnen",
};
