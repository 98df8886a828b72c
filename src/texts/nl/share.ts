import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Geef het bord door",
  qrCode: "QR-code van de link",
  link: "Link",
  sendLink: "Stuur de link",
  copyLink: "Kopieer de link",
  copied: "De link is gekopieerd.",
  copyByHand: "De link is geselecteerd. Je kunt hem nu kopiëren.",
};
