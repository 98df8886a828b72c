import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Páginas",
  play: "Jugar",
  table: "Mesa",
  score: "Puntos",
  readerMenu: "Idioma de esta página",
  notFound: "No hay ninguna página en esta dirección.",
  problem: "No ha funcionado",
  toFront: "Escribir un tablero",

  credits: "Créditos",
};
