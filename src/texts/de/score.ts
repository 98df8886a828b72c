import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Punktezettel",
  description: "Eine Sanduhr und ein Punktezettel für eine Runde Boggle am Tisch.",
  needsScript: "Der Punktezettel braucht JavaScript. Auch ohne kannst du auf der Startseite Wörter prüfen.",
  sandTimer: "Sanduhr",
  player: (place) => `Spieler ${place}`,
  nameOf: (place) => `Name von Spieler ${place}`,
  addPlayer: "Spieler hinzufügen",
  scoreRound: "Runde auswerten",
  editWords: "Wörter ändern",
  undo: "Rückgängig",
  othersWords: "Aus Wörtern der anderen wählen",
  pointsNeedNoBoard: "Ohne Brett trägst du nur die Punkte aller Spieler ein.",
  askLink: "Das Brett aus dem Link nehmen?",
  linkBrings: (terms) =>
    `Ein Spiel läuft. Der Stand bleibt, und diese Runde bekommt Brett und Regeln aus dem Link: ${terms}`,
  useLink: "Nehmen",
};
