import type { MakeTexts } from "../en/make.ts";
import { counter } from "../plural.ts";

const count = counter("de");

export const texts: MakeTexts = {
  title: "Brett erstellen",
  description:
    "Gib deine Wörter ein und erhalte ein Brett, das sie enthält: zum Spielen, für die Klasse oder zum Drucken.",
  needsScript: "Diese Seite braucht JavaScript.",
  yourWords: "Deine Wörter",
  howToType: "Tippen oder einfügen. Etwa 10 passen gut.",
  chooseFile: "Aus einer Datei laden",
  listColumn: "Spalte der Wörter",
  anyColumn: "Automatisch",
  smallest: "Kleinste Größe",
  make: "Brett erstellen",
  making: "Das Brett entsteht…",
  holds: (words) => `Das Brett enthält ${count(words, "Wort", "Wörter")} deiner Liste.`,
  noRoom: (words, size) => `Kein Platz auf ${size}×${size} für: ${words}.`,
  fitsOn: (size) => `Auf ${size}×${size} passen alle.`,
  fewerWords: "Selbst das größte Brett braucht weniger oder kürzere Wörter.",
  useSize: (size) => `${size}×${size} nehmen`,
  unknown: (words) => `Nicht im Wörterbuch: ${words}. Sie zählen trotzdem, aber prüfe Schreibweise und Sprache.`,
  tryAnother: "Anderes Brett versuchen",
  clues: "Hinweise",
  clueKinds: {
    none: "Nur die Länge",
    translations: "Übersetzungen",
    pictures: "Bilder",
    words: "Die Wörter selbst",
  },
  cluesFollowReader: "Die Übersetzungen sind in der Sprache dieser Seite. Du änderst sie im Menü ganz unten.",
  linkForClass: "Link und QR-Code",
  play: "Spielen",

  worksheet: "Arbeitsblatt",
  key: "Lösungen",
  printDescription: "Ein Arbeitsblatt mit Lösungen für jedes Brett, auf je einer Seite.",
  nothingToPrint:
    "Ein Arbeitsblatt braucht ein Brett. Erstelle eines aus deinen Wörtern oder gib eines auf der Startseite ein.",
  notOnBoard: (words) => `Weggelassen, weil sie nicht auf dem Brett sind: ${words}`,
  print: "Drucken",
  name: "Name",
  date: "Datum",
  findWords: (words) => `Finde ${count(words, "Wort", "Wörter")}`,
  howToFind: "Verbinde Buchstaben, die sich an einer Seite oder Ecke berühren. Nutze kein Feld zweimal in einem Wort.",
  thereAreMore: "Auf dem Brett stecken noch mehr.",
  moreWords: "Auch auf dem Brett:",
};
