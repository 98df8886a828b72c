import type { RoundTexts } from "../en/round.ts";
import { counter } from "../plural.ts";

const count = counter("de");
const points = (n: number) => count(n, "Punkt", "Punkte");

export const texts: RoundTexts = {
  notSaved: "Dieser Browser kann dein Spiel nicht speichern. Beim Neuladen ginge es verloren.",

  score: "Punkte",
  lengthRow: "Länge",
  leftRow: "Offen",
  left: (words) => `noch ${words}`,
  yourWords: "Deine Wörter",
  enter: "Wort abgeben",
  alreadyFound: (word) => `„${word}“ hast du schon.`,
  hintStart: (letters) => `Ein Wort beginnt bei ${letters}.`,
  hintMore: (letters) => `Es beginnt mit ${letters}…`,
  hintWhole: (letters) => `Es ist ${letters}. Gib es jetzt ein.`,
  unplayable: (words) => `Weggelassen, weil Brett und Regeln sie nicht zulassen: ${words}`,
  paused: "Pause",
  finish: "Runde beenden",
  finishShort: "Fertig",
  later: "Später weiter",
  overtime: "Lass dir Zeit. Diese Wörter bringen keine Punkte.",

  roundOver: "Die Runde ist vorbei",
  triumph: "Du hast alle gefunden!",
  everydayWords: "Alltagswörter",
  goalWords: "Wörter der Liste",
  withOvertime: (found, of) => `Nach dem Weitersuchen: ${found} von ${of}`,
  ofPossible: (n) => `von ${n} möglichen`,
  hintsUsed: (hints) => `Genutzte Tipps: ${hints}`,
  newBest: "Dein neuer Rekord!",
  wasPractice: "Du kanntest dieses Brett schon. Diese Runde zählt für keinen Rekord.",
  won: (n) => `Gewonnen! Du hast ${points(n)} übertroffen.`,
  lost: (n) => `Diesmal verloren. Zu schlagen: ${points(n)}.`,
  tied: (n) => `Unentschieden! Ihr habt beide ${points(n)}.`,
  keepLooking: "Weitersuchen",
  showAnswers: "Lösungen zeigen",
  playAgain: "Noch einmal",
  challenge: "Herausfordern",
  found: "Gefunden",
  foundLate: "Später gefunden",
  missed: "Übersehene Alltagswörter",
  missedGoal: "Übersehene Wörter",
  missedRare: "Übersehene seltene Wörter",
  otherWords: "Weitere Wörter auf dem Brett",
  wrongGuesses: "Ungültig",
  tapForMeaning: "Tippe auf ein Wort, um seinen Weg und seine Bedeutung zu sehen.",
};
