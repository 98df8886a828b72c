import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Tabela wyników",
  description: "Klepsydra i tabela wyników do gry w Boggle przy stole.",
  needsScript: "Tabela wyników wymaga JavaScriptu. Bez niego nadal sprawdzisz słowa na stronie głównej.",
  sandTimer: "Klepsydra",
  player: (place) => `Gracz ${place}`,
  nameOf: (place) => `Imię gracza ${place}`,
  addPlayer: "Dodaj gracza",
  scoreRound: "Policz punkty",
  editWords: "Zmień słowa",
  undo: "Cofnij",
  othersWords: "Wybierz ze słów innych",
  pointsNeedNoBoard: "Aby liczyć bez planszy, wpisz tylko punkty każdego gracza.",
  askLink: "Użyć planszy z linku?",
  linkBrings: (terms) => `Gra trwa. Sumy zostają, a ta runda dostanie planszę i zasady z linku: ${terms}`,
  useLink: "Użyj",
};
