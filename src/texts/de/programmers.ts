import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction:
    "Die API antwortet in JSON, braucht keinen Schlüssel, und jede Website darf sie aufrufen. Ändere ein Beispiel und führe es aus.",
  reference: "Alle Routen und Felder (OpenAPI)",
  run: "Ausführen",
  noAnswer: "Der Server hat nicht geantwortet.",
  examples: {
    check: "Ein Wort prüfen",
    hint: "Die nächsten Buchstaben holen",
    solve: "Die Wörter auflisten",
    define: "Eine Bedeutung nachschlagen",
    roll: "Ein Brett würfeln",
    ownWords: "Eigene Wörter verwenden",
    score: "Eine Runde werten",
  },
};
