import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("fr");
const points = (n: number) => count(n, "point");

export const texts: PlayTexts = {
  title: "Jouer",
  description: "Lance les dés et trouve le plus de mots possible avant la fin du sablier.",
  needsScript:
    "Le jeu a besoin de JavaScript. Sans lui, tu peux quand même vérifier des mots et obtenir des indices sur la page d’accueil.",
  howToPlay: "Relie des cases voisines pour former des mots. Glisse, touche ou tape.",
  rollDice: "Lancer les dés",
  loadingWords: "Chargement des mots…",

  dailyBoard: "Grille du jour",
  playToday: "Jouer la grille du jour",
  oneAttempt: "La même grille pour tous. Ton premier essai compte.",
  streak: (days) => `${count(days, "jour")} de suite`,
  shareResult: "Partager le résultat",
  practise: "S’entraîner",
  dayToCome: "Ce jour n’est pas encore arrivé : sa grille reste cachée.",
  earlierDays: "Jours précédents",

  newBoard: "Une nouvelle grille",
  ruleNotes: {
    letters: "Chaque lettre vaut un point, et une erreur en coûte un.",
    classic: "3 ou 4 lettres valent 1 point, 5 en valent 2, 6 en valent 3, 7 en valent 5, et au-delà 11.",
    big: "4 lettres valent 1 point, 5 en valent 2, 6 en valent 3, 7 en valent 5, et au-delà 11.",
    super: "De 4 à 8 lettres : 1, 2, 3, 5 et 11 points. Au-delà, 2 points par lettre.",
    hunt: "De 3 à 6 lettres : 100, 400, 800 et 1 400 points, puis 400 par lettre en plus.",
  },
  bestScore: (n) => `Ton record avec ces réglages : ${points(n)}`,
  recentRounds: "Dernières manches",
  more: "Et aussi",
  myWords: "Mes mots",
  makeBoard: "Créer une grille",
  enterBoard: "Saisir une grille",

  invited: "Ta grille est prête",
  challenged: (n) => `Peux-tu battre ${points(n)} ?`,
  wordsToFind: (words) => `${count(words, "mot")} à trouver`,
  hiddenUntilStart: "Tu verras les lettres en commençant.",
  otherGame: "Autre partie",
  backToRound: "Revenir à ta manche",
  roundUnderWay: "Une manche est en cours",
  startingEndsIt: "En commencer une autre y met fin, avec tes points actuels.",
  endAndStart: "La finir et commencer",

  points,
  words: "Mots",
  share: (found, of) => `${found} sur ${of}`,
};
