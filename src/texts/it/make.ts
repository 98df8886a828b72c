import type { MakeTexts } from "../en/make.ts";
import { counter } from "../plural.ts";

const count = counter("it");

export const texts: MakeTexts = {
  title: "Crea una griglia",
  description:
    "Scrivi le tue parole e ottieni una griglia che le contiene: da giocare, da inviare a una classe o da stampare.",
  needsScript: "Questa pagina ha bisogno di JavaScript.",
  yourWords: "Le tue parole",
  howToType: "Scrivile o incollale. Ne stanno bene circa 10.",
  chooseFile: "Prendile da un file",
  listColumn: "Colonna delle parole",
  anyColumn: "Automatica",
  smallest: "Misura minima",
  make: "Crea la griglia",
  making: "Creo la griglia…",
  holds: (words) => `La griglia contiene ${count(words, "parola", "parole")} della tua lista.`,
  noRoom: (words, size) => `Non c’è posto su ${size}×${size} per: ${words}.`,
  fitsOn: (size) => `Su ${size}×${size} ci stanno tutte.`,
  fewerWords: "Anche la griglia più grande vuole meno parole, o più corte.",
  useSize: (size) => `Usa ${size}×${size}`,
  unknown: (words) => `Non sono nel dizionario: ${words}. Valgono lo stesso, ma controlla l’ortografia e la lingua.`,
  tryAnother: "Prova un’altra griglia",
  clues: "Indizi",
  clueKinds: {
    none: "Solo la lunghezza",
    translations: "Traduzioni",
    pictures: "Immagini",
    words: "Le parole stesse",
  },
  cluesFollowReader: "Le traduzioni sono nella lingua di questa pagina, che si cambia dal menu in fondo.",
  linkForClass: "Link e codice QR",
  play: "Gioca",

  worksheet: "Scheda",
  key: "Soluzioni",
  printDescription: "Una scheda e le sue soluzioni per qualsiasi griglia, in una pagina ciascuna.",
  nothingToPrint:
    "Per una scheda serve una griglia. Creane una con le tue parole o inseriscine una nella pagina iniziale.",
  notOnBoard: (words) => `Escluse, perché non sono nella griglia: ${words}`,
  print: "Stampa",
  name: "Nome",
  date: "Data",
  findWords: (words) => `Trova ${count(words, "parola", "parole")}`,
  howToFind:
    "Unisci lettere che si toccano per un lato o un angolo. Non usare due volte una casella nella stessa parola.",
  thereAreMore: "La griglia ne nasconde altre ancora.",
  moreWords: "Anche nella griglia:",
};
