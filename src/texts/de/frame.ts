import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Seiten",
  play: "Spielen",
  table: "Tisch",
  score: "Punkte",
  readerMenu: "Sprache dieser Seite",
  notFound: "Unter dieser Adresse gibt es keine Seite.",
  problem: "Das hat nicht geklappt",
  toFront: "Ein Brett eingeben",

  credits: "Quellen",
};
