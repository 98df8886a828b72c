import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Segnapunti",
  description: "Una clessidra e un segnapunti per un turno di Boggle al tavolo.",
  needsScript:
    "Il segnapunti ha bisogno di JavaScript. Senza, puoi comunque controllare le parole nella pagina iniziale.",
  sandTimer: "Clessidra",
  player: (place) => `Giocatore ${place}`,
  nameOf: (place) => `Nome del giocatore ${place}`,
  addPlayer: "Aggiungi un giocatore",
  scoreRound: "Conta i punti",
  editWords: "Modifica le parole",
  undo: "Annulla",
  othersWords: "Scegli tra le parole degli altri",
  pointsNeedNoBoard: "Per contare senza griglia, inserisci solo i punti di ciascuno.",
  askLink: "Usare la griglia del link?",
  linkBrings: (terms) =>
    `C’è una partita in corso. I totali restano, e questo turno prende griglia e regole del link: ${terms}`,
  useLink: "Usala",
};
