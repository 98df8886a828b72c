import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("nl");

export const texts: EngineTexts = {
  emptyBoard: "Het bord is leeg. Vul de letters rij voor rij in.",
  raggedRow: (row, tiles, others) =>
    `Rij ${row} heeft ${count(tiles, "vakje", "vakjes")}, de andere hebben er ${others}.`,
  notSquare: (tiles) =>
    `${tiles} letters vormen geen vierkant. Kijk of er een ontbreekt of te veel is, of zet “-” tussen de rijen.`,
  wrongSize: (rows, columns, tiles) =>
    `Een bord van ${rows}×${columns} heeft ${count(rows * columns, "vakje", "vakjes")} nodig, maar dit heeft er ${tiles}.`,
  wrongShape: (announced, found) => `De opgegeven grootte is ${announced}, maar de rijen vormen ${found}.`,
  notALetter: (row, character) => `Rij ${row} bevat “${character}”, en dat is geen letter.`,
  digitForLetter: (row, digit, letter) => `Rij ${row} bevat het cijfer ${digit}. Bedoelde je de letter ${letter}?`,
  longTile: (row, tile) => `Rij ${row} bevat het vakje “${tile}”, maar een vakje heeft één of twee letters.`,
  tooManyCells: (limit) => `Het bord heeft meer dan ${limit} vakjes.`,
  severalBoards: "De tekst bevat meer dan één bord. Geef er één tegelijk.",
  titleSkipped: (text) => `“${text}” hoort niet bij het bord en is overgeslagen.`,
  otherScript: (letter, code) =>
    `De letter ${letter} (${code}) komt uit een ander schrift dan de woorden, ook al ziet hij er hetzelfde uit. Typ hem opnieuw.`,
  noSharedLetter:
    "De woorden en het bord hebben geen letter gemeen. Staat de lijst in een ander schrift, sla hem dan op als UTF-8.",
  loneQ: "Q geldt als de losse letter Q. Staat er Qu op de dobbelsteen, zet dan de optie “qu” aan.",

  noBoard:
    "Er is geen heel bord gevonden op de foto. Maak de foto van boven met alle letters in beeld, of markeer de vier hoeken.",
  badPixels: (size, bytes) =>
    `Een afbeelding van ${size} pixels heeft vier bytes per pixel nodig, maar de gegevens hebben er ${bytes}.`,
  badCorners: "“corners” moet vier punten met x en y bevatten, op volgorde rond het bord.",

  emptyList: "De woordenlijst bevat geen bruikbaar woord.",
  listTooLarge: (mebibytes) => `Het bestand is groter dan ${mebibytes} MiB.`,
  tooManyNodes: "De woordenlijst is te groot om hier in te pakken. Gebruik een kortere, of de opdrachtregel.",
  notText: "Het bestand is geen platte tekst. Sla het op als tekst- of CSV-bestand.",
  entriesSkipped: (entries, line, example) =>
    `Overgeslagen omdat ze niet te leggen zijn: ${entries}. Het eerste is “${example}” op regel ${line}.`,
  countDisagrees: (declared, found) =>
    `De lijst kondigt ${count(declared, "woord", "woorden")} aan, maar heeft er ${found}.`,
  columnTaken: (column, columns) =>
    `De lijst is een tabel, dus alleen kolom ${column} van ${columns} is gelezen. De optie “column” kiest een andere.`,
  headingSkipped: (heading) => `De kop “${heading}” is weggelaten.`,
  commentsSkipped: (comments, line) => `Weggelaten opmerkingen: ${comments}. De eerste staat op regel ${line}.`,
  flagsSkipped: "De vlaggen van Hunspell zijn weggelaten, dus de lijst heeft elk woord alleen in de geschreven vorm.",
  mayBeTable: (line, text) =>
    `Regel ${line}, “${text}”, is als meerdere woorden gelezen. Is de lijst een tabel, noem dan de kolom met de woorden in de optie “column”.`,
  mayBeHeading: (word) => `“${word}” is als woord gelezen. Is het een kop, zet de optie “column” dan op 1.`,
  mixedScripts: (line, word) => `“${word}” op regel ${line} mengt letters van twee schriften en is dus niet te vormen.`,
  badColumn: (value) => `“column” moet een geheel getal van 1 of meer zijn, niet “${value}”.`,
  noSuchColumn: (column, columns) => `Er is geen kolom ${column}: de lijst heeft er ${columns}.`,
  notPacked: "Dit is geen ingepakt woordenboek.",
  unknownFormat: (version, supported) =>
    `Het ingepakte woordenboek heeft formaat ${version}; dit programma leest formaat ${supported}.`,
  cutShort: (bytes) => `Het ingepakte woordenboek breekt af na ${count(bytes, "byte", "bytes")}.`,
  damaged: "Het ingepakte woordenboek is beschadigd.",

  unknownLanguage: (lang, known) => `De taal “${lang}” bestaat niet. Kies uit: ${known}.`,
  badChoice: (name, value, choices) => `“${name}” kan niet “${value}” zijn. Kies uit: ${choices}.`,
  badCount: (name, value) => `“${name}” moet een geheel getal van 0 of meer zijn, niet “${value}”.`,
  noWord: "Vul een woord in om te controleren.",
  oneWord: "Eén woord tegelijk.",
  wordTooLong: (limit) => `Een woord mag hoogstens ${limit} letters hebben.`,
  tooManyPlayers: (limit) => `Op een scoreblad is plaats voor ${limit} spelers.`,
  tooManyWords: (name, limit) => `De lijst van “${name}” heeft meer dan ${limit} woorden.`,
  noGoal: "Geef minstens één woord voor het bord.",
  goalTooLong: (words, limit) => `${words} woorden zijn te veel voor één bord. Geef er hoogstens ${limit}.`,
  notOnlyLetters: (word) => `“${word}” kan niet op een bord: op de stenen staan alleen letters.`,
  badDate: (value) => `“${value}” is geen datum. Schrijf het zo: 2027-03-09.`,
  seedAndDate: "Geef “seed” of “date”, niet allebei.",
  tooHard: "Deze zoekopdracht is te zwaar. Probeer een kleiner bord, minder herhaalde letters of de optie “distinct”.",

  valid: (word, points) => `“${word}” is geldig: ${count(points, "punt", "punten")}.`,
  tooShort: (min) => `Een woord heeft minstens ${count(min, "letter", "letters")} nodig.`,
  notInDictionary: (word) => `“${word}” staat niet in het woordenboek.`,
  notInChosenList: (word) => `“${word}” bestaat, maar staat niet in de gekozen lijst.`,
  repeatedLetter: (letter) => `De ${letter} komt vaker voor, en elke letter mag maar één keer.`,
  letterMissing: (letter) => `Er staat geen ${letter} op het bord.`,
  lettersApart: (from, to) => `De ${from} raakt de ${to} niet.`,
  tooFewWilds: (letters, shown) => `Het woord heeft jokers nodig voor ${letters}, en het bord heeft er maar ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `Het woord heeft ${needed} keer de ${letter} nodig, en het bord heeft er maar ${shown}.`,
  tileSplit: (tile) => `Het vakje ${tile} moet je in zijn geheel gebruiken.`,
  pathEnds: (prefix, letter) => `Na ${prefix} is er geen ${letter} binnen bereik.`,
  tileReused: "Het woord zou een vakje twee keer moeten gebruiken.",
};
