import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "De dónde salen las palabras, los significados y las imágenes de Boggle Buddy, y sus licencias.",
  trademark: "Boggle es una marca de Hasbro. Este no es un producto de Hasbro. Su código tiene licencia MIT.",
  privacy: "No hay rastreo. Tus ajustes y tu lista de palabras se quedan en tu dispositivo.",
  creditUses: {
    words: "Listas de palabras",
    everyday: "Qué palabras son comunes",
    offensive: "Qué palabras son ofensivas",
    meanings: "Significados",
    pictures: "Imágenes",
  },
  licenceTexts: "Textos de las licencias",
};
