import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("pl");

export const texts: EngineTexts = {
  emptyBoard: "Plansza jest pusta. Wpisz litery rząd po rzędzie.",
  raggedRow: (row, tiles, others) => `Rząd ${row} ma ${count(tiles, "pole", "pól", "pola")}, a pozostałe po ${others}.`,
  notSquare: (tiles) =>
    `Z ${tiles} liter nie da się ułożyć kwadratu. Sprawdź, czy nie ma ich za mało lub za dużo, albo wstaw „-” między rzędy.`,
  wrongSize: (rows, columns, tiles) =>
    `Plansza ${rows}×${columns} musi mieć ${count(rows * columns, "pole", "pól", "pola")}, a ta ma ${tiles}.`,
  wrongShape: (announced, found) => `Podany rozmiar to ${announced}, ale rzędy dają ${found}.`,
  notALetter: (row, character) => `W rzędzie ${row} jest „${character}”, a to nie litera.`,
  digitForLetter: (row, digit, letter) => `W rzędzie ${row} jest cyfra ${digit}. Czy chodziło o literę ${letter}?`,
  longTile: (row, tile) => `W rzędzie ${row} jest pole „${tile}”, a pole mieści jedną lub dwie litery.`,
  tooManyCells: (limit) => `Plansza ma więcej niż ${count(limit, "pole", "pól", "pola")}.`,
  severalBoards: "Tekst zawiera więcej niż jedną planszę. Podaj tylko jedną.",
  titleSkipped: (text) => `Pominięto „${text}”, bo nie należy do planszy.`,
  otherScript: (letter, code) =>
    `Litera ${letter} (${code}) pochodzi z innego alfabetu niż słowa, choć może wyglądać tak samo. Wpisz ją ponownie.`,
  noSharedLetter:
    "Słowa i plansza nie mają żadnej wspólnej litery. Jeśli lista jest w innym alfabecie, zapisz ją jako UTF-8.",
  loneQ: "Q jest czytane jako sama litera Q. Jeśli na kostce jest Qu, włącz opcję „qu”.",
  noBoard:
    "Na zdjęciu nie znaleziono całej planszy. Zrób je z góry, tak by było widać każde pole, albo zaznacz cztery rogi.",
  badPixels: (size, bytes) => `Obraz ${size} wymaga czterech bajtów na piksel, a dane mają ich ${bytes}.`,
  badCorners: "„corners” to cztery punkty z x i y, po kolei wokół planszy.",
  emptyList: "Na liście nie ma żadnego słowa, którego można użyć.",
  listTooLarge: (mebibytes) => `Plik jest większy niż ${mebibytes} MiB.`,
  tooManyNodes: "Lista jest za duża, by ją tu spakować. Użyj krótszej albo wiersza poleceń.",
  notText: "Ten plik nie jest zwykłym tekstem. Zapisz go jako tekst lub CSV.",
  entriesSkipped: (entries, line, example) =>
    `Pominięto ${count(entries, "pozycję", "pozycji", "pozycje")} nie do ułożenia z pól; pierwsza to „${example}” w wierszu ${line}.`,
  countDisagrees: (declared, found) => `Lista zapowiada ${count(declared, "słowo", "słów", "słowa")}, a ma ${found}.`,
  columnTaken: (column, columns) =>
    `Lista jest tabelą, więc odczytano tylko kolumnę ${column} z ${columns}. Inną wybiera opcja „column”.`,
  headingSkipped: (heading) => `Pominięto nagłówek „${heading}”.`,
  commentsSkipped: (comments, line) =>
    `Pominięto ${count(comments, "komentarz", "komentarzy", "komentarze")}; pierwszy jest w wierszu ${line}.`,
  flagsSkipped: "Pominięto flagi Hunspella, więc każde słowo jest na liście tylko w zapisanej formie.",
  mayBeTable: (line, text) =>
    `Wiersz ${line}, „${text}”, odczytano jako kilka słów. Jeśli lista jest tabelą, wskaż kolumnę słów opcją „column”.`,
  mayBeHeading: (word) => `„${word}” odczytano jako słowo. Jeśli to nagłówek, ustaw opcję „column” na 1.`,
  mixedScripts: (line, word) => `„${word}” w wierszu ${line} miesza litery dwóch alfabetów, więc nie da się go ułożyć.`,
  badColumn: (value) => `„column” musi być liczbą całkowitą od 1 wzwyż, a nie „${value}”.`,
  noSuchColumn: (column, columns) => `Nie ma kolumny ${column}: lista ma ich ${columns}.`,
  notPacked: "To nie jest spakowany słownik.",
  unknownFormat: (version, supported) =>
    `Spakowany słownik ma format w wersji ${version}; to wydanie czyta wersję ${supported}.`,
  cutShort: (bytes) => `Spakowany słownik urywa się po ${count(bytes, "bajcie", "bajtach")}.`,
  damaged: "Spakowany słownik jest uszkodzony.",
  unknownLanguage: (lang, known) => `Nie ma języka „${lang}”. Wybierz jeden z tych: ${known}.`,
  badChoice: (name, value, choices) => `„${name}” nie może mieć wartości „${value}”. Wybierz jedną z tych: ${choices}.`,
  badCount: (name, value) => `„${name}” musi być liczbą całkowitą od 0 wzwyż, a nie „${value}”.`,
  noWord: "Wpisz słowo do sprawdzenia.",
  oneWord: "Jedno słowo naraz.",
  wordTooLong: (limit) => `Słowo może mieć najwyżej ${count(limit, "literę", "liter", "litery")}.`,
  tooManyPlayers: (limit) => `Tabela wyników mieści ${limit} graczy.`,
  tooManyWords: (name, limit) => `Lista „${name}” ma więcej niż ${count(limit, "słowo", "słów", "słowa")}.`,
  noGoal: "Podaj co najmniej jedno słowo na planszę.",
  goalTooLong: (words, limit) =>
    `${count(words, "słowo", "słów", "słowa")} to za dużo na jedną planszę. Podaj najwyżej ${limit}.`,
  notOnlyLetters: (word) => `„${word}” nie może trafić na planszę: na polach są tylko litery.`,
  badDate: (value) => `„${value}” nie jest datą. Zapisz ją tak: 2027-03-09.`,
  seedAndDate: "Podaj „seed” albo „date”, nie oba naraz.",
  tooHard:
    "To wyszukiwanie jest zbyt trudne. Spróbuj mniejszej planszy, mniejszej liczby powtórzonych liter albo opcji „distinct”.",
  valid: (word, points) => `„${word}” jest poprawne: ${count(points, "punkt", "punktów", "punkty")}.`,
  tooShort: (min) => `Słowo musi mieć co najmniej ${count(min, "literę", "liter", "litery")}.`,
  notInDictionary: (word) => `„${word}” nie ma w słowniku.`,
  notInChosenList: (word) => `„${word}” jest słowem, ale nie ma go na wybranej liście.`,
  repeatedLetter: (letter) => `${letter} powtarza się, a każdej litery wolno użyć tylko raz.`,
  letterMissing: (letter) => `Na planszy nie ma litery ${letter}.`,
  lettersApart: (from, to) => `${from} nie styka się z ${to}.`,
  tooFewWilds: (letters, shown) => `Słowo wymaga jokerów dla ${letters}, a plansza ma ich tylko ${shown}.`,
  tooFewTiles: (letter, needed, shown) => `Słowo wymaga litery ${letter} ${needed} razy, a plansza ma tylko ${shown}.`,
  tileSplit: (tile) => `Pola ${tile} trzeba użyć w całości.`,
  pathEnds: (prefix, letter) => `Po ${prefix} nie ma w zasięgu litery ${letter}.`,
  tileReused: "Słowo musiałoby użyć jednego pola dwa razy.",
};
