import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction:
    "L’API risponde in JSON, non richiede una chiave e ogni sito può chiamarla. Modifica un esempio ed eseguilo.",
  reference: "Tutti i percorsi e i campi (OpenAPI)",
  run: "Esegui",
  noAnswer: "Il server non ha risposto.",
  examples: {
    check: "Controllare una parola",
    hint: "Ottenere le lettere successive",
    solve: "Elencare le parole",
    define: "Cercare un significato",
    roll: "Lanciare i dadi",
    ownWords: "Usare le tue parole",
    score: "Contare i punti di un turno",
  },
};
