import type { PhotoTexts } from "../en/photo.ts";

export const texts: PhotoTexts = {
  title: "Tablero desde una foto",
  reading: "Leyendo la imagen…",
  private: "La imagen nunca sale de este dispositivo.",
  picture: "Tu imagen",
  compare: "Compara las letras con la imagen. Toca una casilla para cambiarla.",
  doubts: (tiles) =>
    tiles === 1
      ? "Revisa la casilla marcada con «?». Tócala para cambiarla."
      : `Revisa las ${tiles} casillas marcadas con «?». Toca una para cambiarla.`,
  doubtful: "dudosa",
  whichLetter: (place) => `${place}: ¿qué letra es?`,
  letters: "Letras",
  back: "Volver",
  corners: "Esquinas",
  use: "Usar el tablero",
  dragCorners: "Arrastra los cuatro círculos a las esquinas del tablero.",
  corner: (number) => `Esquina ${number}. Arrástrala o usa las flechas.`,
  read: "Leer el tablero",
  noBoard:
    "No se encontró un tablero entero. Arrastra los cuatro círculos a sus esquinas, o repite la foto desde arriba.",
  stillNoBoard:
    "Ahí no se pudo leer ninguna letra. Revisa las esquinas, el tamaño y el idioma, o haz una foto más nítida.",
  notAPicture: "Este archivo no es una imagen. Elige una foto o una captura de pantalla.",
  cannotOpen: "Este navegador no puede abrir la imagen. Hazle una captura de pantalla, o guárdala como JPEG o PNG.",
  noReader: "No se pudo cargar el lector de fotos. Revisa la conexión o escribe las letras.",
};
