import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction: "API odpowiada w JSON, nie wymaga klucza i może je wywołać każda strona. Zmień przykład i uruchom go.",
  reference: "Wszystkie adresy i pola (OpenAPI)",
  run: "Uruchom",
  noAnswer: "Serwer nie odpowiedział.",
  examples: {
    check: "Sprawdź słowo",
    hint: "Pobierz następne litery",
    solve: "Wypisz słowa",
    define: "Sprawdź znaczenie",
    roll: "Wylosuj planszę",
    ownWords: "Użyj własnych słów",
    score: "Policz punkty rundy",
  },
};
