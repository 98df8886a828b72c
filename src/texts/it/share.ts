import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Passa la griglia",
  qrCode: "Codice QR del link",
  link: "Link",
  sendLink: "Invia il link",
  copyLink: "Copia il link",
  copied: "Link copiato.",
  copyByHand: "Il link è selezionato. Ora puoi copiarlo.",
};
