import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "Waar de woorden, betekenissen en plaatjes van Boggle Buddy vandaan komen, en hun licenties.",
  trademark: "Boggle is een merk van Hasbro. Dit is geen product van Hasbro. De code valt onder de MIT-licentie.",
  privacy: "Je wordt niet gevolgd. Je instellingen en je woordenlijst blijven op je apparaat.",
  creditUses: {
    words: "Woordenlijsten",
    everyday: "Welke woorden alledaags zijn",
    offensive: "Welke woorden grof zijn",
    meanings: "Betekenissen",
    pictures: "Plaatjes",
  },
  licenceTexts: "Licentieteksten",
};
