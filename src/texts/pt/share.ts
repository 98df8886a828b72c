import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Passar o tabuleiro",
  qrCode: "Código QR do link",
  link: "Link",
  sendLink: "Enviar o link",
  copyLink: "Copiar o link",
  copied: "O link foi copiado.",
  copyByHand: "O link está selecionado. Copie-o dali.",
};
