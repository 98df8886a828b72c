import type { PhotoTexts } from "../en/photo.ts";

export const texts: PhotoTexts = {
  title: "Brett vom Foto",
  reading: "Das Bild wird gelesen…",
  private: "Das Bild verlässt dieses Gerät nie.",
  picture: "Dein Bild",
  compare: "Vergleiche die Buchstaben mit dem Bild. Tippe auf ein Feld, um es zu ändern.",
  doubts: (tiles) =>
    tiles === 1
      ? "Prüfe das Feld mit „?“. Tippe darauf, um es zu ändern."
      : `Prüfe die ${tiles} Felder mit „?“. Tippe auf eines, um es zu ändern.`,
  doubtful: "unsicher",
  whichLetter: (place) => `${place}: Welcher Buchstabe ist das?`,
  letters: "Buchstaben",
  back: "Zurück",
  corners: "Ecken",
  use: "Übernehmen",
  dragCorners: "Ziehe die vier Kreise auf die Ecken des Bretts.",
  corner: (number) => `Ecke ${number}. Ziehe sie oder nimm die Pfeiltasten.`,
  read: "Brett lesen",
  noBoard:
    "Es wurde kein ganzes Brett gefunden. Ziehe die vier Kreise auf seine Ecken, oder fotografiere es noch einmal von oben.",
  stillNoBoard:
    "Dort ließen sich keine Buchstaben lesen. Prüfe Ecken, Größe und Sprache, oder mache ein schärferes Foto.",
  notAPicture: "Diese Datei ist kein Bild. Wähle ein Foto oder einen Screenshot.",
  cannotOpen:
    "Dieser Browser kann das Bild nicht öffnen. Mache einen Screenshot davon, oder speichere es als JPEG oder PNG.",
  noReader: "Der Fotoleser ließ sich nicht laden. Prüfe die Verbindung, oder gib die Buchstaben ein.",
};
