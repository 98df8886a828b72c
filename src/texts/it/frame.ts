import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Pagine",
  play: "Gioca",
  table: "Tavolo",
  score: "Punti",
  readerMenu: "Lingua di questa pagina",
  notFound: "A questo indirizzo non c’è nessuna pagina.",
  problem: "Non ha funzionato",
  toFront: "Inserisci una griglia",

  credits: "Crediti",
};
