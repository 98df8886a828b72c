import type { EngineTexts } from "../en/engine.ts";
import { counter } from "../plural.ts";

const count = counter("fr");

export const texts: EngineTexts = {
  emptyBoard: "La grille est vide. Saisis ses lettres ligne par ligne.",
  raggedRow: (row, tiles, others) => `La ligne ${row} a ${count(tiles, "case")}, les autres en ont ${others}.`,
  notSquare: (tiles) =>
    `${tiles} lettres ne forment pas un carré. Cherche une lettre manquante ou en trop, ou sépare les lignes par « - ».`,
  wrongSize: (rows, columns, tiles) =>
    `Une grille de ${rows}×${columns} a ${count(rows * columns, "case")}, mais celle-ci en a ${tiles}.`,
  wrongShape: (announced, found) => `La taille indiquée est ${announced}, mais les lignes font ${found}.`,
  notALetter: (row, character) => `La ligne ${row} contient « ${character} », qui n’est pas une lettre.`,
  digitForLetter: (row, digit, letter) =>
    `La ligne ${row} contient le chiffre ${digit}. Voulais-tu écrire la lettre ${letter} ?`,
  longTile: (row, tile) => `La ligne ${row} contient la case « ${tile} », mais une case porte une ou deux lettres.`,
  tooManyCells: (limit) => `La grille a plus de ${limit} cases.`,
  severalBoards: "Le texte contient plusieurs grilles. Donnes-en une seule à la fois.",
  titleSkipped: (text) => `« ${text} » a été ignoré, car ce texte ne fait pas partie de la grille.`,
  otherScript: (letter, code) =>
    `La lettre ${letter} (${code}) vient d’un autre alphabet que les mots, même si elle y ressemble. Tape-la à nouveau.`,
  noSharedLetter:
    "Les mots et la grille n’ont aucune lettre en commun. Si la liste est dans un autre alphabet, enregistre-la en UTF-8.",
  loneQ: "Q est lu comme la lettre Q seule. Si le dé porte Qu, active l’option « qu ».",

  noBoard:
    "Aucune grille entière n’a été trouvée sur l’image. Prends-la de dessus, avec toutes les cases, ou marque les quatre coins.",
  badPixels: (size, bytes) =>
    `Une image de ${size} pixels demande quatre octets par pixel, mais les données en ont ${bytes}.`,
  badCorners: "« corners » doit contenir quatre points avec x et y, dans l’ordre autour de la grille.",

  emptyList: "La liste ne contient aucun mot utilisable.",
  listTooLarge: (mebibytes) => `Le fichier dépasse ${mebibytes} Mio.`,
  tooManyNodes:
    "La liste est trop grande pour être compilée ici. Utilise une liste plus courte, ou la ligne de commande.",
  notText: "Ce fichier n’est pas du texte brut. Enregistre-le au format texte ou CSV.",
  entriesSkipped: (entries, line, example) =>
    `Entrées ignorées, impossibles à former avec des dés : ${entries}. La première est « ${example} », ligne ${line}.`,
  countDisagrees: (declared, found) => `La liste annonce ${count(declared, "mot")} mais en contient ${found}.`,
  columnTaken: (column, columns) =>
    `La liste est un tableau : seule la colonne ${column} sur ${columns} a été lue. L’option « column » en choisit une autre.`,
  headingSkipped: (heading) => `L’en-tête « ${heading} » a été ignoré.`,
  commentsSkipped: (comments, line) => `Commentaires ignorés : ${comments}. Le premier est à la ligne ${line}.`,
  flagsSkipped: "Les drapeaux Hunspell ont été ignorés : la liste n’a chaque mot que sous sa forme écrite.",
  mayBeTable: (line, text) =>
    `La ligne ${line}, « ${text} », a été lue comme plusieurs mots. Si la liste est un tableau, indique la colonne des mots avec l’option « column ».`,
  mayBeHeading: (word) => `« ${word} » a été lu comme un mot. Si c’est un en-tête, mets l’option « column » à 1.`,
  mixedScripts: (line, word) =>
    `« ${word} », ligne ${line}, mêle les lettres de deux alphabets : les dés ne le formeront pas.`,
  badColumn: (value) => `« column » doit être un nombre entier, 1 ou plus, et non « ${value} ».`,
  noSuchColumn: (column, columns) => `Il n’y a pas de colonne ${column} : la liste en a ${columns}.`,
  notPacked: "Ce n’est pas un dictionnaire compilé.",
  unknownFormat: (version, supported) =>
    `Le dictionnaire compilé est au format ${version} ; ce programme lit le format ${supported}.`,
  cutShort: (bytes) => `Le dictionnaire compilé s’interrompt après ${count(bytes, "octet")}.`,
  damaged: "Le dictionnaire compilé est endommagé.",

  unknownLanguage: (lang, known) => `La langue « ${lang} » n’existe pas. Choisis parmi : ${known}.`,
  badChoice: (name, value, choices) => `« ${name} » ne peut pas valoir « ${value} ». Choisis parmi : ${choices}.`,
  badCount: (name, value) => `« ${name} » doit être un nombre entier, 0 ou plus, et non « ${value} ».`,
  noWord: "Saisis un mot à vérifier.",
  oneWord: "Un seul mot à la fois.",
  wordTooLong: (limit) => `Un mot a au plus ${limit} lettres.`,
  tooManyPlayers: (limit) => `Une feuille de score a de la place pour ${limit} joueurs.`,
  tooManyWords: (name, limit) => `La liste de « ${name} » compte plus de ${limit} mots.`,
  noGoal: "Donnez au moins un mot pour la grille.",
  goalTooLong: (words, limit) => `${words} mots, c’est trop pour une grille. Donnez-en ${limit} au plus.`,
  notOnlyLetters: (word) => `« ${word} » ne peut pas figurer sur une grille : les cases ne portent que des lettres.`,
  badDate: (value) => `« ${value} » n’est pas une date. Écrivez-la ainsi : 2027-03-09.`,
  seedAndDate: "Donnez « seed » ou « date », pas les deux.",
  tooHard:
    "Cette recherche est trop difficile pour aboutir. Essaie une grille plus petite, moins de lettres répétées ou l’option « distinct ».",

  valid: (word, points) => `« ${word} » est valable : ${count(points, "point")}.`,
  tooShort: (min) => `Un mot doit avoir au moins ${count(min, "lettre")}.`,
  notInDictionary: (word) => `« ${word} » n’est pas dans le dictionnaire.`,
  notInChosenList: (word) => `« ${word} » existe, mais n’est pas dans la liste choisie.`,
  repeatedLetter: (letter) => `La lettre ${letter} revient, et chaque lettre ne peut servir qu’une fois.`,
  letterMissing: (letter) => `Il n’y a pas de ${letter} sur la grille.`,
  lettersApart: (from, to) => `${from} ne touche pas ${to}.`,
  tooFewWilds: (letters, shown) => `Il faut des jokers pour ${letters}, et la grille n’en a que ${shown}.`,
  tooFewTiles: (letter, needed, shown) =>
    `Il faut ${needed} fois la lettre ${letter}, et la grille n’en a que ${shown}.`,
  tileSplit: (tile) => `La case ${tile} s’utilise en entier.`,
  pathEnds: (prefix, letter) => `Après ${prefix}, aucun ${letter} n’est à portée.`,
  tileReused: "Le mot devrait passer deux fois par la même case.",
};
