import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("de");
const points = (n: number) => count(n, "Punkt", "Punkte");

export const texts: PlayTexts = {
  title: "Spielen",
  description: "Würfle und finde so viele Wörter wie möglich, bevor der Sand durchgelaufen ist.",
  needsScript: "Das Spiel braucht JavaScript. Auch ohne kannst du auf der Startseite Wörter prüfen und Tipps bekommen.",
  howToPlay: "Verbinde benachbarte Felder zu Wörtern: wischen, antippen oder schreiben.",
  rollDice: "Würfeln",
  loadingWords: "Die Wörter werden geladen…",

  dailyBoard: "Brett des Tages",
  playToday: "Heutiges Brett spielen",
  oneAttempt: "Für alle dasselbe Brett. Dein erster Versuch zählt.",
  streak: (days) => `${count(days, "Tag", "Tage")} in Folge`,
  shareResult: "Ergebnis teilen",
  practise: "Üben",
  dayToCome: "Dieser Tag kommt erst noch. Sein Brett bleibt verdeckt.",
  earlierDays: "Frühere Tage",

  newBoard: "Ein neues Brett",
  ruleNotes: {
    letters: "Jeder Buchstabe bringt einen Punkt, ein falsches Wort kostet einen.",
    classic: "3 oder 4 Buchstaben bringen 1 Punkt, 5 bringen 2, 6 bringen 3, 7 bringen 5 und mehr bringen 11.",
    big: "4 Buchstaben bringen 1 Punkt, 5 bringen 2, 6 bringen 3, 7 bringen 5 und mehr bringen 11.",
    super: "4 bis 8 Buchstaben bringen 1, 2, 3, 5 und 11 Punkte, längere Wörter 2 pro Buchstabe.",
    hunt: "3 bis 6 Buchstaben bringen 100, 400, 800 und 1400 Punkte, jeder weitere 400.",
  },
  bestScore: (n) => `Dein Rekord mit diesen Einstellungen: ${points(n)}`,
  recentRounds: "Letzte Runden",
  more: "Außerdem",
  myWords: "Meine Wörter",
  makeBoard: "Brett erstellen",
  enterBoard: "Brett eingeben",

  invited: "Dein Brett ist bereit",
  challenged: (n) => `Schaffst du mehr als ${points(n)}?`,
  wordsToFind: (words) => `Finde ${count(words, "Wort", "Wörter")}`,
  hiddenUntilStart: "Die Buchstaben siehst du nach dem Start.",
  otherGame: "Anderes Spiel",
  backToRound: "Zurück zu deiner Runde",
  roundUnderWay: "Eine Runde läuft noch",
  startingEndsIt: "Wenn du eine neue beginnst, endet sie mit deinen jetzigen Punkten.",
  endAndStart: "Beenden und neu starten",

  points,
  words: "Wörter",
  share: (found, of) => `${found} von ${of}`,
};
