import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("it");

export const texts: EngineTexts = {
  emptyBoard: "La griglia è vuota. Scrivi le sue lettere riga per riga.",
  raggedRow: (row, tiles, others) =>
    `La riga ${row} ha ${count(tiles, "casella", "caselle")}, le altre ne hanno ${others}.`,
  notSquare: (tiles) =>
    `${tiles} lettere non formano un quadrato. Controlla se ne manca o ne avanza una, oppure separa le righe con «-».`,
  wrongSize: (rows, columns, tiles) =>
    `Una griglia ${rows}×${columns} richiede ${count(rows * columns, "casella", "caselle")}, ma questa ne ha ${tiles}.`,
  wrongShape: (announced, found) => `La dimensione indicata è ${announced}, ma le righe formano ${found}.`,
  notALetter: (row, character) => `La riga ${row} contiene «${character}», che non è una lettera.`,
  digitForLetter: (row, digit, letter) => `La riga ${row} contiene la cifra ${digit}. Intendevi la lettera ${letter}?`,
  longTile: (row, tile) => `La riga ${row} contiene la casella «${tile}», ma una casella ha una o due lettere.`,
  tooManyCells: (limit) => `La griglia ha più di ${limit} caselle.`,
  severalBoards: "Il testo contiene più di una griglia. Inseriscine una alla volta.",
  titleSkipped: (text) => `Il testo «${text}» è stato saltato perché non fa parte della griglia.`,
  otherScript: (letter, code) =>
    `La lettera ${letter} (${code}) è di un altro alfabeto rispetto alle parole, anche se sembra uguale. Riscrivila.`,
  noSharedLetter:
    "Le parole e la griglia non hanno lettere in comune. Se la lista è in un altro alfabeto, salvala in UTF-8.",
  loneQ: "La Q vale come lettera Q da sola. Se il dado mostra Qu, attiva l’opzione «qu».",

  noBoard:
    "Nell’immagine non c’è una griglia intera. Fotografala dall’alto con tutte le caselle, oppure segna i quattro angoli.",
  badPixels: (size, bytes) =>
    `Un’immagine di ${size} pixel richiede quattro byte per pixel, ma i dati ne hanno ${bytes}.`,
  badCorners: "«corners» deve contenere quattro punti con x e y, in ordine attorno alla griglia.",

  emptyList: "L’elenco non contiene parole utilizzabili.",
  listTooLarge: (mebibytes) => `Il file supera i ${mebibytes} MiB.`,
  tooManyNodes: "L’elenco è troppo grande per compilarlo qui. Usane uno più corto, oppure la riga di comando.",
  notText: "Il file non è testo semplice. Salvalo come testo o CSV.",
  entriesSkipped: (entries, line, example) =>
    `Voci saltate perché non si possono comporre con i dadi: ${entries}. La prima è «${example}», alla riga ${line}.`,
  countDisagrees: (declared, found) =>
    `L’elenco annuncia ${count(declared, "parola", "parole")} ma ne contiene ${found}.`,
  columnTaken: (column, columns) =>
    `La lista è una tabella, quindi è stata letta solo la colonna ${column} di ${columns}. L’opzione «column» ne sceglie un’altra.`,
  headingSkipped: (heading) => `L’intestazione «${heading}» è stata saltata.`,
  commentsSkipped: (comments, line) => `Commenti saltati: ${comments}. Il primo è alla riga ${line}.`,
  flagsSkipped: "I flag di Hunspell sono stati saltati, quindi la lista ha ogni parola solo nella forma scritta.",
  mayBeTable: (line, text) =>
    `La riga ${line}, «${text}», è stata letta come più parole. Se la lista è una tabella, indica la colonna delle parole con l’opzione «column».`,
  mayBeHeading: (word) => `«${word}» è stata letta come parola. Se è un’intestazione, imposta l’opzione «column» a 1.`,
  mixedScripts: (line, word) =>
    `«${word}», alla riga ${line}, mescola lettere di due alfabeti, quindi i dadi non la formeranno.`,
  badColumn: (value) => `«column» deve essere un numero intero, da 1 in su, non «${value}».`,
  noSuchColumn: (column, columns) => `La colonna ${column} non esiste: la lista ne ha ${columns}.`,
  notPacked: "Questo non è un dizionario compilato.",
  unknownFormat: (version, supported) =>
    `Il dizionario compilato ha il formato ${version}; questo programma legge il formato ${supported}.`,
  cutShort: (bytes) => `Il dizionario compilato si interrompe dopo ${bytes} byte.`,
  damaged: "Il dizionario compilato è danneggiato.",

  unknownLanguage: (lang, known) => `La lingua «${lang}» non esiste. Scegli tra: ${known}.`,
  badChoice: (name, value, choices) => `«${name}» non può essere «${value}». Scegli tra: ${choices}.`,
  badCount: (name, value) => `«${name}» deve essere un numero intero, da 0 in su, non «${value}».`,
  noWord: "Scrivi una parola da controllare.",
  oneWord: "Una parola alla volta.",
  wordTooLong: (limit) => `Una parola può avere al massimo ${limit} lettere.`,
  tooManyPlayers: (limit) => `In un segnapunti c’è posto per ${limit} giocatori.`,
  tooManyWords: (name, limit) => `La lista di «${name}» ha più di ${limit} parole.`,
  noGoal: "Scrivi almeno una parola per la griglia.",
  goalTooLong: (words, limit) => `${words} parole sono troppe per una griglia. Scrivine al massimo ${limit}.`,
  notOnlyLetters: (word) => `«${word}» non può stare su una griglia: le caselle mostrano solo lettere.`,
  badDate: (value) => `«${value}» non è una data. Scrivila così: 2027-03-09.`,
  seedAndDate: "Indica «seed» o «date», non entrambi.",
  tooHard:
    "Questa ricerca è troppo difficile. Prova con una griglia più piccola, meno lettere ripetute o l’opzione «distinct».",

  valid: (word, points) => `«${word}» è valida: ${count(points, "punto", "punti")}.`,
  tooShort: (min) => `Una parola deve avere almeno ${count(min, "lettera", "lettere")}.`,
  notInDictionary: (word) => `«${word}» non è nel dizionario.`,
  notInChosenList: (word) => `«${word}» esiste, ma non è nell’elenco scelto.`,
  repeatedLetter: (letter) => `La ${letter} si ripete, e ogni lettera si può usare una volta sola.`,
  letterMissing: (letter) => `Non c’è nessuna ${letter} sulla griglia.`,
  lettersApart: (from, to) => `La ${from} non tocca la ${to}.`,
  tooFewWilds: (letters, shown) => `Servono jolly per ${letters}, e la griglia ne ha solo ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `La parola richiede la ${letter} ${needed} volte, e la griglia ne ha solo ${shown}.`,
  tileSplit: (tile) => `La casella ${tile} va usata per intero.`,
  pathEnds: (prefix, letter) => `Dopo ${prefix} non si raggiunge nessuna ${letter}.`,
  tileReused: "La parola dovrebbe usare due volte la stessa casella.",
};
