import type { PhotoTexts } from "../en/photo.ts";

export const texts: PhotoTexts = {
  title: "Grille en photo",
  reading: "Lecture de l’image…",
  private: "L’image ne quitte jamais cet appareil.",
  picture: "Ton image",
  compare: "Compare les lettres avec l’image. Touche une case pour la changer.",
  doubts: (tiles) =>
    tiles === 1
      ? "Vérifie la case marquée « ? ». Touche-la pour la changer."
      : `Vérifie les ${tiles} cases marquées « ? ». Touches-en une pour la changer.`,
  doubtful: "douteuse",
  whichLetter: (place) => `${place} : quelle est la lettre ?`,
  letters: "Lettres",
  back: "Retour",
  corners: "Recadrer",
  use: "Valider",
  dragCorners: "Fais glisser les quatre cercles sur les coins de la grille.",
  corner: (number) => `Coin ${number}. Fais-le glisser ou utilise les flèches.`,
  read: "Lire la grille",
  noBoard:
    "Aucune grille entière n’a été trouvée. Fais glisser les quatre cercles sur ses coins, ou reprends la photo de dessus.",
  stillNoBoard:
    "Aucune lettre n’a pu être lue ici. Vérifie les coins, la taille et la langue, ou prends une photo plus nette.",
  notAPicture: "Ce fichier n’est pas une image. Choisis une photo ou une capture d’écran.",
  cannotOpen:
    "Ce navigateur ne peut pas ouvrir l’image. Fais-en une capture d’écran, ou enregistre-la en JPEG ou en PNG.",
  noReader: "Le lecteur de photos n’a pas pu être chargé. Vérifie la connexion, ou saisis les lettres.",
};
