import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `‘${name}’ ontbreekt of is leeg.`,
  mustBeText: (name) => `‘${name}’ moet tekst zijn.`,
  mustBeList: (name) => `‘${name}’ moet een lijst zijn.`,
  mustBeWords: (name) => `‘${name}’ moet een lijst met woorden zijn, of een tekst waarin ze staan.`,
  mustBeObject: (name) => `‘${name}’ moet een object zijn.`,
  tooLong: (name, limit) => `‘${name}’ mag hoogstens ${limit} tekens hebben.`,
  tooMany: (name, limit) => `‘${name}’ mag hoogstens ${limit} items hebben.`,
  tooHigh: (name, limit) => `‘${name}’ mag hoogstens ${limit} zijn.`,
  unknownField: (name) => `“${name}” is geen veld van deze route en is genegeerd.`,
  didYouMean: (name) => `Bedoelde je “${name}”?`,
  notJson: "De inhoud van het verzoek moet een JSON-object zijn.",
  bodyTooLarge: (kibibytes) => `De inhoud van het verzoek is groter dan ${kibibytes} KiB.`,
  notFound: (path) => `Er staat niets op ${path}.`,
  wrongMethod: (method, methods) => `Dit adres accepteert geen ${method}. Kies uit: ${methods}.`,
  tooManyRequests: "Er kwamen te veel verzoeken van jouw verbinding. Wacht een minuut en probeer het opnieuw.",
  unavailable: "Het woordenboek kan nu niet worden geladen. Probeer het zo opnieuw.",
  meaningsUnavailable: "De betekenissen kunnen nu niet worden geladen. Probeer het zo nog eens.",
  internal: "Er ging bij ons iets mis. Probeer het zo opnieuw.",
};
