import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "D’où viennent les mots, les définitions et les images de Boggle Buddy, et leurs licences.",
  trademark: "Boggle est une marque de Hasbro. Ceci n’est pas un produit Hasbro. Son code est sous licence MIT.",
  privacy: "Il n’y a aucun pistage. Tes réglages et ta liste de mots restent sur ton appareil.",
  creditUses: {
    words: "Listes de mots",
    everyday: "Quels mots sont courants",
    offensive: "Quels mots sont grossiers",
    meanings: "Définitions",
    pictures: "Images",
  },
  licenceTexts: "Textes des licences",
};
