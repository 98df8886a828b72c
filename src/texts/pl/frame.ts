import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Strony",
  play: "Graj",
  table: "Stół",
  score: "Punkty",
  readerMenu: "Język tej strony",
  notFound: "Pod tym adresem nie ma strony.",
  problem: "Nie udało się",
  toFront: "Wpisz planszę",
  credits: "Źródła",
};
