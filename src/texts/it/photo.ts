import type { PhotoTexts } from "../en/photo.ts";

export const texts: PhotoTexts = {
  title: "Griglia da una foto",
  reading: "Lettura dell’immagine…",
  private: "L’immagine non lascia mai questo dispositivo.",
  picture: "La tua immagine",
  compare: "Confronta le lettere con l’immagine. Tocca una casella per cambiarla.",
  doubts: (tiles) =>
    tiles === 1
      ? "Controlla la casella segnata con «?». Toccala per cambiarla."
      : `Controlla le ${tiles} caselle segnate con «?». Toccane una per cambiarla.`,
  doubtful: "incerta",
  whichLetter: (place) => `${place}: che lettera è?`,
  letters: "Lettere",
  back: "Indietro",
  corners: "Angoli",
  use: "Usa la griglia",
  dragCorners: "Trascina i quattro cerchi sugli angoli della griglia.",
  corner: (number) => `Angolo ${number}. Trascinalo o usa le frecce.`,
  read: "Leggi la griglia",
  noBoard:
    "Non è stata trovata una griglia intera. Trascina i quattro cerchi sui suoi angoli, oppure rifai la foto dall’alto.",
  stillNoBoard:
    "Lì non si legge nessuna lettera. Controlla angoli, dimensione e lingua, oppure scatta una foto più nitida.",
  notAPicture: "Questo file non è un’immagine. Scegli una foto o uno screenshot.",
  cannotOpen: "Questo browser non riesce ad aprire l’immagine. Fanne uno screenshot, oppure salvala come JPEG o PNG.",
  noReader: "Non è stato possibile caricare il lettore di foto. Controlla la connessione, oppure scrivi le lettere.",
};
