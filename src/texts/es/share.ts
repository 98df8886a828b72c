import type { ShareTexts } from "../en/share.ts";

export const texts: ShareTexts = {
  shareTitle: "Pasa el tablero",
  qrCode: "Código QR del enlace",
  link: "Enlace",
  sendLink: "Enviar el enlace",
  copyLink: "Copiar el enlace",
  copied: "Enlace copiado.",
  copyByHand: "El enlace está seleccionado. Ya puedes copiarlo.",
};
