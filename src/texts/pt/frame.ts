import type { FrameTexts } from "../en/frame.ts";

export const texts: FrameTexts = {
  pages: "Páginas",
  play: "Jogar",
  table: "Mesa",
  score: "Pontos",
  readerMenu: "Idioma desta página",
  notFound: "Não há nenhuma página neste endereço.",
  problem: "Não deu certo",
  toFront: "Digitar um tabuleiro",
  credits: "Créditos",
};
