import type { ScoreTexts } from "../en/score.ts";

export const texts: ScoreTexts = {
  title: "Feuille de score",
  description: "Un sablier et une feuille de score pour une manche de Boggle autour de la table.",
  needsScript:
    "La feuille de score a besoin de JavaScript. Sans lui, tu peux quand même vérifier des mots sur la page d’accueil.",
  sandTimer: "Sablier",
  player: (place) => `Joueur ${place}`,
  nameOf: (place) => `Nom du joueur ${place}`,
  addPlayer: "Ajouter un joueur",
  scoreRound: "Compter les points",
  editWords: "Modifier les mots",
  undo: "Annuler",
  othersWords: "Choisir dans les mots des autres",
  pointsNeedNoBoard: "Pour compter sans grille, saisis seulement les points de chacun.",
  askLink: "Prendre la grille du lien ?",
  linkBrings: (terms) =>
    `Une partie est en cours. Les totaux restent, et cette manche prend la grille et les règles du lien : ${terms}`,
  useLink: "La prendre",
};
