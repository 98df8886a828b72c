import type { StandingsTexts } from "../en/standings.ts";
import { counter } from "../plural.ts";

const count = counter("fr");

export const texts: StandingsTexts = {
  round: (round) => `Manche ${round}`,
  players: "Joueurs",
  totals: "Totaux",
  nextRound: "Manche suivante",
  newGame: "Nouvelle partie",
  strike: "Barrer les mots présents sur plusieurs listes",
  rollDice: "Lancer les dés",
  removePlayer: (name) => `Retirer ${name}`,
  wordsOf: (name) => `Mots de ${name}`,
  notSaved: "Ce navigateur ne peut pas enregistrer ta partie : recharger la page l’effacerait.",
  earlierRound: "La manche précédente",
  laterRound: "La manche suivante",
  finish: "Durée de la partie",
  noFinish: "Tant qu’on veut",
  afterRounds: (rounds) => count(rounds, "manche"),
  atPoints: (points) => `Jusqu’à ${count(points, "point")}`,
  endGame: "Finir la partie",
  askNewGame: "Nouvelle partie ?",
  newGameClears: "Les manches et les points sont effacés. Les joueurs restent.",
  cancel: "Annuler",
  handicapOf: (name) => `Coup de pouce pour ${name}`,
  sameForAll: "Comme pour tous",
  bonus: "Points en plus par manche",
  noBonus: "Aucun",
  wordsOrPoints: "Les mots, ou juste les points",
  unreadable: (name) => `La liste de ${name} demande des mots, ou un seul nombre pour les points.`,
  tooManyWords: (name, limit) => `La liste de ${name} a plus de ${limit} mots.`,
};
