import type { PhotoTexts } from "../en/photo.ts";
import { counter } from "../plural.ts";

const count = counter("pl");

export const texts: PhotoTexts = {
  title: "Plansza ze zdjęcia",
  reading: "Odczytuję zdjęcie…",
  private: "Zdjęcie nigdy nie opuszcza tego urządzenia.",
  picture: "Twoje zdjęcie",
  compare: "Porównaj litery ze zdjęciem. Dotknij pola, by je zmienić.",
  doubts: (tiles) => `Sprawdź ${count(tiles, "pole", "pól", "pola")} ze znakiem „?”. Dotknij, by zmienić.`,
  doubtful: "niepewne",
  whichLetter: (place) => `${place}: jaka to litera?`,
  letters: "Litery",
  back: "Wróć",
  corners: "Rogi",
  use: "Użyj planszy",
  dragCorners: "Przeciągnij cztery kółka na rogi planszy.",
  corner: (number) => `Róg ${number}. Przeciągnij go albo użyj strzałek.`,
  read: "Odczytaj planszę",
  noBoard: "Nie znaleziono całej planszy. Przeciągnij cztery kółka na jej rogi albo zrób zdjęcie jeszcze raz, z góry.",
  stillNoBoard: "Nie udało się tam odczytać liter. Sprawdź rogi, rozmiar i język albo zrób ostrzejsze zdjęcie.",
  notAPicture: "Ten plik nie jest obrazem. Wybierz zdjęcie lub zrzut ekranu.",
  cannotOpen: "Ta przeglądarka nie otworzy tego obrazu. Zrób jego zrzut ekranu albo zapisz go jako JPEG lub PNG.",
  noReader: "Nie udało się wczytać czytnika zdjęć. Sprawdź połączenie albo wpisz litery.",
};
