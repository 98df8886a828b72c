import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction:
    "De API antwoordt in JSON, heeft geen sleutel nodig en elke site mag hem aanroepen. Pas een voorbeeld aan en voer het uit.",
  reference: "Alle routes en velden (OpenAPI)",
  run: "Uitvoeren",
  noAnswer: "De server gaf geen antwoord.",
  examples: {
    check: "Een woord controleren",
    hint: "De volgende letters opvragen",
    solve: "De woorden opsommen",
    define: "Een betekenis opzoeken",
    roll: "Een bord gooien",
    ownWords: "Je eigen woorden gebruiken",
    score: "Een ronde tellen",
  },
};
