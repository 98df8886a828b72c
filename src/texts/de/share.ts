import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Gib das Brett weiter",
  qrCode: "QR-Code des Links",
  link: "Link",
  sendLink: "Link senden",
  copyLink: "Link kopieren",
  copied: "Der Link ist kopiert.",
  copyByHand: "Der Link ist markiert. Du kannst ihn jetzt kopieren.",
};
