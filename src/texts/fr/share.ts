import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Fais passer la grille",
  qrCode: "Code QR du lien",
  link: "Lien",
  sendLink: "Envoyer le lien",
  copyLink: "Copier le lien",
  copied: "Le lien est copié.",
  copyByHand: "Le lien est sélectionné. Tu peux le copier.",
};
