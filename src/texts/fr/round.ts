import type { RoundTexts } from "../en/round.ts";
import { counter } from "../plural.ts";

const count = counter("fr");
const points = (n: number) => count(n, "point");

export const texts: RoundTexts = {
  notSaved: "Ce navigateur ne peut pas enregistrer ta partie : recharger la page l’effacerait.",

  score: "Score",
  lengthRow: "Lettres",
  leftRow: "Restent",
  left: (words) => `${words} à trouver`,
  yourWords: "Tes mots",
  enter: "Valider le mot",
  alreadyFound: (word) => `Tu as déjà « ${word} ».`,
  hintStart: (letters) => `Un mot commence par ${letters}.`,
  hintMore: (letters) => `Il commence par ${letters}…`,
  hintWhole: (letters) => `C’est ${letters}. À toi de le saisir.`,
  unplayable: (words) => `Écartés, car la grille et ses règles ne les permettent pas : ${words}`,
  paused: "En pause",
  finish: "Finir la manche",
  finishShort: "Finir",
  later: "Reprendre plus tard",
  overtime: "Prends ton temps. Ces mots ne rapportent pas de points.",

  roundOver: "La manche est finie",
  triumph: "Tu les as tous trouvés !",
  everydayWords: "mots courants",
  goalWords: "mots de la liste",
  withOvertime: (found, of) => `En cherchant encore : ${found} sur ${of}`,
  ofPossible: (n) => `sur ${n} au plus`,
  hintsUsed: (hints) => `Indices utilisés : ${hints}`,
  newBest: "Ton nouveau record !",
  wasPractice: "Tu avais déjà vu cette grille : cette manche ne compte pas pour les records.",
  won: (n) => `Gagné ! Tu as battu ${points(n)}.`,
  lost: (n) => `Perdu, cette fois. Le score à battre était de ${n}.`,
  tied: (n) => `Égalité ! ${points(n)} partout.`,
  keepLooking: "Chercher encore",
  showAnswers: "Voir les réponses",
  playAgain: "Rejouer",
  challenge: "Lancer un défi",
  found: "Trouvés",
  foundLate: "Trouvés ensuite",
  missed: "Mots courants manqués",
  missedGoal: "Mots manqués",
  missedRare: "Mots rares manqués",
  otherWords: "Autres mots de la grille",
  wrongGuesses: "Refusés",
  tapForMeaning: "Touche un mot pour voir son chemin et son sens.",
};
