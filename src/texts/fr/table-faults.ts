import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable: "Aucune table n’a ce code. Vérifie-le. Une table est effacée après 24 heures sans jeu.",
  noSuchPlayer: "Ce joueur n’est pas à la table.",
  noSuchRound: "Cette manche n’a pas commencé.",
  wrongToken: "Tu n’as pas de place à cette table : le jeton manque ou il est faux.",
  hostOnly: "Seul l’hôte peut faire cela.",
  playersOnly: "Les mots demandent le jeton d’un joueur, ou celui de l’hôte et « player ».",
  locked: "L’hôte a fermé cette table.",
  full: "La table est complète. Elle a 40 places.",
  tooManyScreens: "Trop d’écrans suivent cette table.",
  listFull: "Une liste peut avoir 500 mots au plus.",
  tooManyRounds: "Une partie peut avoir 50 manches au plus. Commence une nouvelle partie.",
  notPlaying: "Aucune manche n’est en cours.",
  stillPlaying: "La manche est encore en cours.",
  gameOver: "La partie est finie. Commence une nouvelle partie.",
  earlierGame: "Ces mots sont pour une autre partie.",
  notASocket: "Cette adresse n’accepte qu’un WebSocket.",
};
