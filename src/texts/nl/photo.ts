import type { PhotoTexts } from "../en/photo.ts";

export const texts: PhotoTexts = {
  title: "Bord van een foto",
  reading: "De foto wordt gelezen…",
  private: "De foto verlaat dit apparaat nooit.",
  picture: "Je foto",
  compare: "Vergelijk de letters met de foto. Tik op een vakje om het te wijzigen.",
  doubts: (tiles) =>
    tiles === 1
      ? "Controleer het vakje met “?”. Tik erop om het te wijzigen."
      : `Controleer de ${tiles} vakjes met “?”. Tik op een vakje om het te wijzigen.`,
  doubtful: "onzeker",
  whichLetter: (place) => `${place}: welke letter is het?`,
  letters: "Letters",
  back: "Terug",
  corners: "Hoeken",
  use: "Bord gebruiken",
  dragCorners: "Sleep de vier cirkels naar de hoeken van het bord.",
  corner: (number) => `Hoek ${number}. Sleep hem of gebruik de pijltjestoetsen.`,
  read: "Bord lezen",
  noBoard: "Er is geen heel bord gevonden. Sleep de vier cirkels naar de hoeken, of maak de foto opnieuw van boven.",
  stillNoBoard:
    "Daar waren geen letters te lezen. Controleer de hoeken, de grootte en de taal, of maak een scherpere foto.",
  notAPicture: "Dit bestand is geen afbeelding. Kies een foto of een schermafbeelding.",
  cannotOpen:
    "Deze browser kan de afbeelding niet openen. Maak er een schermafbeelding van, of sla haar op als JPEG of PNG.",
  noReader: "De fotolezer kon niet worden geladen. Controleer de verbinding, of typ de letters.",
};
