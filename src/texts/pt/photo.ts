import type { PhotoTexts } from "../en/photo.ts";
import { counter } from "../plural.ts";

const count = counter("pt");

export const texts: PhotoTexts = {
  title: "Tabuleiro de uma foto",
  reading: "Lendo a imagem…",
  private: "A imagem nunca sai deste aparelho.",
  picture: "A sua imagem",
  compare: "Compare as letras com a imagem. Toque numa peça para mudá-la.",
  doubts: (tiles) => `Confira ${count(tiles, "peça marcada", "peças marcadas")} com “?”. Toque para mudar.`,
  doubtful: "duvidosa",
  whichLetter: (place) => `${place}: que letra é?`,
  letters: "Letras",
  back: "Voltar",
  corners: "Cantos",
  use: "Usar o tabuleiro",
  dragCorners: "Arraste os quatro círculos para os cantos do tabuleiro.",
  corner: (number) => `Canto ${number}. Arraste-o, ou use as setas.`,
  read: "Ler o tabuleiro",
  noBoard:
    "Não foi encontrado um tabuleiro inteiro. Arraste os quatro círculos para os cantos, ou fotografe de novo, de cima.",
  stillNoBoard:
    "Não foi possível ler letras ali. Confira os cantos, o tamanho e o idioma, ou tire uma foto mais nítida.",
  notAPicture: "Este arquivo não é uma imagem. Escolha uma foto ou uma captura de tela.",
  cannotOpen: "Este navegador não consegue abrir a imagem. Faça uma captura de tela, ou salve-a como JPEG ou PNG.",
  noReader: "Não foi possível carregar o leitor de fotos. Verifique a conexão, ou digite as letras.",
};
