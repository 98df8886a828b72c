import type { RoundTexts } from "../en/round.ts";
import { counter } from "../plural.ts";

const count = counter("it");
const points = (n: number) => count(n, "punto", "punti");

export const texts: RoundTexts = {
  notSaved: "Questo browser non può salvare la partita: ricaricando la pagina andrebbe persa.",

  score: "Punti",
  lengthRow: "Lettere",
  leftRow: "Mancano",
  left: (words) => `${words} da trovare`,
  yourWords: "Le tue parole",
  enter: "Invia la parola",
  alreadyFound: (word) => `Hai già «${word}».`,
  hintStart: (letters) => `Una parola inizia da ${letters}.`,
  hintMore: (letters) => `Inizia con ${letters}…`,
  hintWhole: (letters) => `È ${letters}. Ora componila tu.`,
  unplayable: (words) => `Escluse, perché la griglia e le sue regole non le permettono: ${words}`,
  paused: "In pausa",
  finish: "Termina il turno",
  finishShort: "Termina",
  later: "Riprendi più tardi",
  overtime: "Con calma. Queste parole non danno punti.",

  roundOver: "Il turno è finito",
  triumph: "Le hai trovate tutte!",
  everydayWords: "parole comuni",
  goalWords: "parole della lista",
  withOvertime: (found, of) => `Cercando ancora: ${found} su ${of}`,
  ofPossible: (n) => `su un massimo di ${n}`,
  hintsUsed: (hints) => `Aiuti usati: ${hints}`,
  newBest: "Il tuo nuovo record!",
  wasPractice: "Avevi già visto questa griglia, quindi il turno non vale per i record.",
  won: (n) => `Hai vinto! Hai battuto ${points(n)}.`,
  lost: (n) => `Stavolta hai perso. Il punteggio da battere era ${n}.`,
  tied: (n) => `Pareggio! Avete entrambi ${points(n)}.`,
  keepLooking: "Cerca ancora",
  showAnswers: "Mostra le risposte",
  playAgain: "Gioca ancora",
  challenge: "Sfida qualcuno",
  found: "Trovate",
  foundLate: "Trovate dopo",
  missed: "Parole comuni sfuggite",
  missedGoal: "Parole sfuggite",
  missedRare: "Parole rare sfuggite",
  otherWords: "Altre parole della griglia",
  wrongGuesses: "Non valide",
  tapForMeaning: "Tocca una parola per vederne il percorso e il significato.",
};
