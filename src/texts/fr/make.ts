import type { MakeTexts } from "../en/make.ts";
import { counter } from "../plural.ts";

const count = counter("fr");

export const texts: MakeTexts = {
  title: "Créer une grille",
  description:
    "Donnez vos mots et obtenez une grille qui les contient : à jouer, à envoyer à une classe ou à imprimer.",
  needsScript: "Cette page a besoin de JavaScript.",
  yourWords: "Vos mots",
  howToType: "Tapez-les ou collez-les. Une dizaine tient bien.",
  chooseFile: "Les prendre dans un fichier",
  listColumn: "Colonne des mots",
  anyColumn: "Automatique",
  smallest: "Taille minimale",
  make: "Créer la grille",
  making: "Création de la grille…",
  holds: (words) => `La grille contient ${count(words, "mot")} de votre liste.`,
  noRoom: (words, size) => `Pas de place sur ${size}×${size} pour : ${words}.`,
  fitsOn: (size) => `Tout tient sur ${size}×${size}.`,
  fewerWords: "Même la plus grande grille demande moins de mots, ou des mots plus courts.",
  useSize: (size) => `Passer en ${size}×${size}`,
  unknown: (words) =>
    `Absents du dictionnaire : ${words}. Ils comptent quand même, mais vérifiez l’orthographe et la langue.`,
  tryAnother: "Essayer une autre grille",
  clues: "Indices",
  clueKinds: {
    none: "Longueurs seules",
    translations: "Traductions",
    pictures: "Images",
    words: "Les mots eux-mêmes",
  },
  cluesFollowReader: "Les traductions sont dans la langue de cette page, que le menu du bas permet de changer.",
  linkForClass: "Lien et code QR",
  play: "Jouer",

  worksheet: "Fiche",
  key: "Corrigé",
  printDescription: "Une fiche et son corrigé pour toute grille, sur une page chacun.",
  nothingToPrint:
    "Il faut une grille pour une fiche. Créez-en une avec vos mots, ou saisissez-en une sur la page d’accueil.",
  notOnBoard: (words) => `Écartés, car absents de la grille : ${words}`,
  print: "Imprimer",
  name: "Nom",
  date: "Date",
  findWords: (words) => `Trouve ${count(words, "mot")}`,
  howToFind: "Relie des lettres qui se touchent, par un côté ou un coin. Une case ne sert qu’une fois par mot.",
  thereAreMore: "La grille en cache encore d’autres.",
  moreWords: "Aussi dans la grille :",
};
