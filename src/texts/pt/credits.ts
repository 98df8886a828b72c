import type { CreditsTexts } from "../en/credits.ts";

export const texts: CreditsTexts = {
  creditsDescription: "De onde vêm as palavras, os significados e as imagens do Boggle Buddy, e as suas licenças.",
  trademark: "Boggle é uma marca da Hasbro. Este não é um produto da Hasbro. O seu código está sob a licença MIT.",
  privacy: "Não há rastreamento. As suas opções e a sua lista de palavras ficam no seu aparelho.",
  creditUses: {
    words: "Listas de palavras",
    everyday: "Que palavras são do dia a dia",
    offensive: "Que palavras são ofensivas",
    meanings: "Significados",
    pictures: "Imagens",
  },
  licenceTexts: "Textos das licenças",
};
