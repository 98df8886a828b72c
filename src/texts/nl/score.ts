import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Scoreblad",
  description: "Een zandloper en een scoreblad voor een ronde Boggle aan tafel.",
  needsScript: "Het scoreblad heeft JavaScript nodig. Zonder kun je op de voorpagina wel woorden controleren.",
  sandTimer: "Zandloper",
  player: (place) => `Speler ${place}`,
  nameOf: (place) => `Naam van speler ${place}`,
  addPlayer: "Speler toevoegen",
  scoreRound: "Punten tellen",
  editWords: "Woorden wijzigen",
  undo: "Ongedaan maken",
  othersWords: "Kies uit woorden van anderen",
  pointsNeedNoBoard: "Vul zonder bord alleen ieders punten in.",
  askLink: "Het bord uit de link gebruiken?",
  linkBrings: (terms) =>
    `Er is een spel bezig. De stand blijft, en deze ronde krijgt het bord en de regels uit de link: ${terms}`,
  useLink: "Gebruiken",
};
