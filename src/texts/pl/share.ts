import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Podaj planszę dalej",
  qrCode: "Kod QR linku",
  link: "Link",
  sendLink: "Wyślij link",
  copyLink: "Kopiuj link",
  copied: "Link skopiowano.",
  copyByHand: "Link jest zaznaczony. Skopiuj go stamtąd.",
};
