import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Pages",
  play: "Jouer",
  table: "Table",
  score: "Points",
  readerMenu: "Langue de cette page",
  notFound: "Il n’y a pas de page à cette adresse.",
  problem: "Ça n’a pas marché",
  toFront: "Saisir une grille",

  credits: "Crédits",
};
