import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "Woher die Wörter, Bedeutungen und Bilder von Boggle Buddy stammen, und ihre Lizenzen.",
  trademark: "Boggle ist eine Marke von Hasbro. Dies ist kein Hasbro-Produkt. Der Code steht unter der MIT-Lizenz.",
  privacy: "Es gibt kein Tracking. Deine Einstellungen und deine Wortliste bleiben auf deinem Gerät.",
  creditUses: {
    words: "Wortlisten",
    everyday: "Welche Wörter Alltagswörter sind",
    offensive: "Welche Wörter anstößig sind",
    meanings: "Bedeutungen",
    pictures: "Bilder",
  },
  licenceTexts: "Lizenztexte",
};
