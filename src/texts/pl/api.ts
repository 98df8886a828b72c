import type { ApiTexts } from "../en/api.ts";
import { counter } from "../plural.ts";

const count = counter("pl");

export const texts: ApiTexts = {
  missing: (name) => `Pole „${name}” jest puste albo go brakuje.`,
  mustBeText: (name) => `Pole „${name}” musi być tekstem.`,
  mustBeList: (name) => `Pole „${name}” musi być listą.`,
  mustBeWords: (name) => `Pole „${name}” musi być listą słów albo tekstem, który je zawiera.`,
  mustBeObject: (name) => `Pole „${name}” musi być obiektem.`,
  tooLong: (name, limit) => `Pole „${name}” może mieć najwyżej ${count(limit, "znak", "znaków", "znaki")}.`,
  tooMany: (name, limit) => `Pole „${name}” może mieć najwyżej ${count(limit, "pozycję", "pozycji", "pozycje")}.`,
  tooHigh: (name, limit) => `Pole „${name}” może wynosić najwyżej ${limit}.`,
  unknownField: (name) => `„${name}” nie jest polem tego adresu i zostało pominięte.`,
  didYouMean: (name) => `Czy chodziło o „${name}”?`,
  notJson: "Treść żądania musi być obiektem JSON.",
  bodyTooLarge: (kibibytes) => `Treść żądania jest większa niż ${kibibytes} KiB.`,
  notFound: (path) => `Pod adresem ${path} nic nie ma.`,
  wrongMethod: (method, methods) => `Ten adres nie przyjmuje metody ${method}. Użyj jednej z tych: ${methods}.`,
  tooManyRequests: "Z twojego połączenia przyszło zbyt wiele żądań. Poczekaj minutę i spróbuj ponownie.",
  unavailable: "Nie można teraz wczytać słownika. Spróbuj za chwilę.",
  meaningsUnavailable: "Nie można teraz wczytać znaczeń. Spróbuj za chwilę.",
  internal: "Coś poszło nie tak po naszej stronie. Spróbuj za chwilę.",
};
