import type { MakeTexts } from "../en/make.ts";
import { counter } from "../plural.ts";

const count = counter("es");

export const texts: MakeTexts = {
  title: "Crear un tablero",
  description: "Escribe tus palabras y obtén un tablero que las contiene: para jugar, enviar a una clase o imprimir.",
  needsScript: "Esta página necesita JavaScript.",
  yourWords: "Tus palabras",
  howToType: "Escríbelas o pégalas. Caben bien unas 10.",
  chooseFile: "Tomarlas de un archivo",
  listColumn: "Columna de las palabras",
  anyColumn: "Automática",
  smallest: "Tamaño mínimo",
  make: "Crear el tablero",
  making: "Creando el tablero…",
  holds: (words) => `El tablero contiene ${count(words, "palabra")} de tu lista.`,
  noRoom: (words, size) => `No hay sitio en ${size}×${size} para: ${words}.`,
  fitsOn: (size) => `En ${size}×${size} caben todas.`,
  fewerWords: "Incluso el tablero más grande necesita menos palabras, o más cortas.",
  useSize: (size) => `Usar ${size}×${size}`,
  unknown: (words) => `No están en el diccionario: ${words}. Valen igualmente, pero revisa la ortografía y el idioma.`,
  tryAnother: "Probar otro tablero",
  clues: "Pistas",
  clueKinds: {
    none: "Solo la longitud",
    translations: "Traducciones",
    pictures: "Imágenes",
    words: "Las propias palabras",
  },
  cluesFollowReader: "Las traducciones están en el idioma de esta página, que se cambia en el menú de abajo.",
  linkForClass: "Enlace y código QR",
  play: "Jugar",

  worksheet: "Ficha",
  key: "Soluciones",
  printDescription: "Una ficha y sus soluciones para cualquier tablero, en una página cada una.",
  nothingToPrint: "Una ficha necesita un tablero. Crea uno con tus palabras o escribe uno en la página de inicio.",
  notOnBoard: (words) => `Quedan fuera, porque no están en el tablero: ${words}`,
  print: "Imprimir",
  name: "Nombre",
  date: "Fecha",
  findWords: (words) => `Encuentra ${count(words, "palabra")}`,
  howToFind: "Une letras que se tocan por un lado o una esquina. No repitas casilla en una misma palabra.",
  thereAreMore: "El tablero esconde aún más.",
  moreWords: "También en el tablero:",
};
