import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "Da dove vengono le parole, i significati e le immagini di Boggle Buddy, e le loro licenze.",
  trademark: "Boggle è un marchio di Hasbro. Questo non è un prodotto Hasbro. Il suo codice ha licenza MIT.",
  privacy: "Non c’è alcun tracciamento. Le tue impostazioni e il tuo elenco restano sul tuo dispositivo.",
  creditUses: {
    words: "Elenchi di parole",
    everyday: "Quali parole sono comuni",
    offensive: "Quali parole sono offensive",
    meanings: "Significati",
    pictures: "Immagini",
  },
  licenceTexts: "Testi delle licenze",
};
