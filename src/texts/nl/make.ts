import type { MakeTexts } from "../en/make.ts";
import { counter } from "../plural.ts";

const count = counter("nl");

export const texts: MakeTexts = {
  title: "Bord maken",
  description:
    "Geef je woorden en krijg een bord waar ze in staan: om te spelen, naar een klas te sturen of af te drukken.",
  needsScript: "Deze pagina heeft JavaScript nodig.",
  yourWords: "Jouw woorden",
  howToType: "Typ of plak ze. Ongeveer 10 passen goed.",
  chooseFile: "Uit een bestand halen",
  listColumn: "Kolom met de woorden",
  anyColumn: "Automatisch",
  smallest: "Kleinste maat",
  make: "Maak het bord",
  making: "Het bord wordt gemaakt…",
  holds: (words) => `Het bord bevat ${count(words, "woord", "woorden")} van je lijst.`,
  noRoom: (words, size) => `Geen plaats op ${size}×${size} voor: ${words}.`,
  fitsOn: (size) => `Op ${size}×${size} passen ze allemaal.`,
  fewerWords: "Zelfs het grootste bord vraagt minder of kortere woorden.",
  useSize: (size) => `Neem ${size}×${size}`,
  unknown: (words) => `Niet in het woordenboek: ${words}. Ze tellen toch mee, maar controleer de spelling en de taal.`,
  tryAnother: "Probeer een ander bord",
  clues: "Aanwijzingen",
  clueKinds: {
    none: "Alleen de lengte",
    translations: "Vertalingen",
    pictures: "Plaatjes",
    words: "De woorden zelf",
  },
  cluesFollowReader: "De vertalingen zijn in de taal van deze pagina. Die kies je in het menu onderaan.",
  linkForClass: "Link en QR-code",
  play: "Spelen",

  worksheet: "Werkblad",
  key: "Antwoorden",
  printDescription: "Een werkblad met antwoorden voor elk bord, elk op één pagina.",
  nothingToPrint: "Voor een werkblad is een bord nodig. Maak er een van je woorden of voer er een in op de voorpagina.",
  notOnBoard: (words) => `Weggelaten, omdat ze niet op het bord staan: ${words}`,
  print: "Afdrukken",
  name: "Naam",
  date: "Datum",
  findWords: (words) => `Zoek ${count(words, "woord", "woorden")}`,
  howToFind: "Verbind letters die elkaar raken, met een zijde of een hoek. Gebruik geen vakje twee keer in één woord.",
  thereAreMore: "Er staan er nog meer op het bord.",
  moreWords: "Ook op het bord:",
};
