import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("de");

export const texts: EngineTexts = {
  emptyBoard: "Das Brett ist leer. Gib seine Buchstaben Zeile für Zeile ein.",
  raggedRow: (row, tiles, others) => `Zeile ${row} hat ${count(tiles, "Feld", "Felder")}, die anderen haben ${others}.`,
  notSquare: (tiles) =>
    `${tiles} Buchstaben ergeben kein Quadrat. Prüfe, ob einer fehlt oder zu viel ist, oder trenne die Zeilen mit „-“.`,
  wrongSize: (rows, columns, tiles) =>
    `Ein Brett von ${rows}×${columns} braucht ${count(rows * columns, "Feld", "Felder")}, dieses hat aber ${tiles}.`,
  wrongShape: (announced, found) => `Als Größe ist ${announced} angegeben, die Zeilen ergeben aber ${found}.`,
  notALetter: (row, character) => `Zeile ${row} enthält „${character}“, und das ist kein Buchstabe.`,
  digitForLetter: (row, digit, letter) =>
    `Zeile ${row} enthält die Ziffer ${digit}. Meintest du den Buchstaben ${letter}?`,
  longTile: (row, tile) => `Zeile ${row} enthält das Feld „${tile}“, aber ein Feld trägt einen oder zwei Buchstaben.`,
  tooManyCells: (limit) => `Das Brett hat mehr als ${limit} Felder.`,
  severalBoards: "Der Text enthält mehr als ein Brett. Gib immer nur eines an.",
  titleSkipped: (text) => `„${text}“ gehört nicht zum Brett und wurde übersprungen.`,
  otherScript: (letter, code) =>
    `Der Buchstabe ${letter} (${code}) stammt aus einer anderen Schrift als die Wörter, auch wenn er gleich aussieht. Tippe ihn neu.`,
  noSharedLetter:
    "Die Wörter und das Brett haben keinen Buchstaben gemeinsam. Ist die Liste in einer anderen Schrift, speichere sie als UTF-8.",
  loneQ: "Q gilt als der Buchstabe Q allein. Zeigt der Würfel Qu, schalte die Option „qu“ ein.",

  noBoard:
    "Im Bild wurde kein ganzes Brett gefunden. Fotografiere es von oben mit allen Würfeln, oder markiere die vier Ecken.",
  badPixels: (size, bytes) => `Ein Bild mit ${size} Pixeln braucht vier Bytes je Pixel, aber die Daten haben ${bytes}.`,
  badCorners: "„corners“ muss vier Punkte mit x und y enthalten, der Reihe nach um das Brett.",

  emptyList: "Die Wortliste enthält kein brauchbares Wort.",
  listTooLarge: (mebibytes) => `Die Datei ist größer als ${mebibytes} MiB.`,
  tooManyNodes: "Die Wortliste ist zu groß, um sie hier zu packen. Nimm eine kürzere oder die Kommandozeile.",
  notText: "Die Datei ist kein reiner Text. Speichere sie als Text- oder CSV-Datei.",
  entriesSkipped: (entries, line, example) =>
    `Übersprungene Einträge, die sich nicht legen lassen: ${entries}. Der erste ist „${example}“ in Zeile ${line}.`,
  countDisagrees: (declared, found) =>
    `Die Liste kündigt ${count(declared, "Wort", "Wörter")} an, enthält aber ${found}.`,
  columnTaken: (column, columns) =>
    `Die Liste ist eine Tabelle, daher wurde nur Spalte ${column} von ${columns} gelesen. Die Option „column“ wählt eine andere.`,
  headingSkipped: (heading) => `Die Kopfzeile „${heading}“ wurde ausgelassen.`,
  commentsSkipped: (comments, line) => `Ausgelassene Kommentare: ${comments}. Der erste steht in Zeile ${line}.`,
  flagsSkipped: "Die Hunspell-Flags wurden ausgelassen, die Liste hat also jedes Wort nur in der geschriebenen Form.",
  mayBeTable: (line, text) =>
    `Zeile ${line}, „${text}“, wurde als mehrere Wörter gelesen. Ist die Liste eine Tabelle, nenne die Spalte der Wörter mit der Option „column“.`,
  mayBeHeading: (word) => `„${word}“ wurde als Wort gelesen. Ist es eine Kopfzeile, setze die Option „column“ auf 1.`,
  mixedScripts: (line, word) =>
    `„${word}“ in Zeile ${line} mischt Buchstaben zweier Schriften und lässt sich daher nicht legen.`,
  badColumn: (value) => `„column“ muss eine ganze Zahl ab 1 sein, nicht „${value}“.`,
  noSuchColumn: (column, columns) => `Es gibt keine Spalte ${column}: Die Liste hat ${columns}.`,
  notPacked: "Das ist kein gepacktes Wörterbuch.",
  unknownFormat: (version, supported) =>
    `Das gepackte Wörterbuch hat Format ${version}; dieses Programm liest Format ${supported}.`,
  cutShort: (bytes) => `Das gepackte Wörterbuch bricht nach ${bytes} Byte ab.`,
  damaged: "Das gepackte Wörterbuch ist beschädigt.",

  unknownLanguage: (lang, known) => `Die Sprache „${lang}“ gibt es nicht. Zur Wahl stehen: ${known}.`,
  badChoice: (name, value, choices) => `„${name}“ kann nicht „${value}“ sein. Zur Wahl stehen: ${choices}.`,
  badCount: (name, value) => `„${name}“ muss eine ganze Zahl ab 0 sein, nicht „${value}“.`,
  noWord: "Gib ein Wort zum Prüfen ein.",
  oneWord: "Immer nur ein Wort.",
  wordTooLong: (limit) => `Ein Wort darf höchstens ${limit} Buchstaben haben.`,
  tooManyPlayers: (limit) => `Auf einem Punktezettel ist Platz für ${limit} Spieler.`,
  tooManyWords: (name, limit) => `Die Liste von „${name}“ hat mehr als ${limit} Wörter.`,
  noGoal: "Gib mindestens ein Wort für das Spielfeld an.",
  goalTooLong: (words, limit) => `${words} Wörter sind zu viele für ein Spielfeld. Gib höchstens ${limit} an.`,
  notOnlyLetters: (word) => `„${word}“ passt auf kein Spielfeld: Die Würfel zeigen nur Buchstaben.`,
  badDate: (value) => `„${value}“ ist kein Datum. Schreib es so: 2027-03-09.`,
  seedAndDate: "Gib „seed“ oder „date“ an, nicht beides.",
  tooHard:
    "Diese Suche ist zu aufwendig. Versuche ein kleineres Brett, weniger gleiche Buchstaben oder die Option „distinct“.",

  valid: (word, points) => `„${word}“ ist gültig: ${count(points, "Punkt", "Punkte")}.`,
  tooShort: (min) => `Ein Wort braucht mindestens ${min} Buchstaben.`,
  notInDictionary: (word) => `„${word}“ steht nicht im Wörterbuch.`,
  notInChosenList: (word) => `„${word}“ gibt es, aber nicht in der gewählten Liste.`,
  repeatedLetter: (letter) => `${letter} kommt mehrmals vor, aber jeder Buchstabe darf nur einmal vorkommen.`,
  letterMissing: (letter) => `Auf dem Brett gibt es kein ${letter}.`,
  lettersApart: (from, to) => `${from} berührt ${to} nicht.`,
  tooFewWilds: (letters, shown) => `Das Wort braucht Joker für ${letters}, und das Brett hat nur ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `Das Wort braucht ${needed}-mal ${letter}, das Brett hat es nur ${shown}-mal.`,
  tileSplit: (tile) => `Das Feld ${tile} muss ganz verwendet werden.`,
  pathEnds: (prefix, letter) => `Nach ${prefix} ist kein ${letter} erreichbar.`,
  tileReused: "Das Wort müsste ein Feld zweimal verwenden.",
};
