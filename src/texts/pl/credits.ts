import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "Skąd pochodzą słowa, znaczenia i obrazki w Boggle Buddy oraz ich licencje.",
  trademark: "Boggle jest znakiem towarowym firmy Hasbro. To nie jest produkt Hasbro. Jego kod jest na licencji MIT.",
  privacy: "Nie ma śledzenia. Twoje ustawienia i własna lista słów zostają na twoim urządzeniu.",
  creditUses: {
    words: "Listy słów",
    everyday: "Które słowa są codzienne",
    offensive: "Które słowa są obraźliwe",
    meanings: "Znaczenia",
    pictures: "Obrazki",
  },
  licenceTexts: "Teksty licencji",
};
