import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Om offline te spelen blijven woorden en betekenissen op dit apparaat.",
  unavailable: "Offline gebruik vraagt een https://-adres en een browser die gegevens mag opslaan.",
  download: "Downloaden",
  whole: "Offline klaar",
  wordsOnly: "Alleen woorden",
  mayBeErased:
    "De browser kan ze wissen als er weinig ruimte is. Safari doet dat na een week zonder bezoek, tenzij de pagina op het beginscherm staat.",
  updateAvailable: "Er staat een nieuwe versie klaar.",
  reload: "Herladen",
  updateDone: "Boggle Buddy is bijgewerkt.",
};
