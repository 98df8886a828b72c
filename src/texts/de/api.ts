import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `„${name}“ fehlt oder ist leer.`,
  mustBeText: (name) => `„${name}“ muss Text sein.`,
  mustBeList: (name) => `„${name}“ muss eine Liste sein.`,
  mustBeWords: (name) => `„${name}“ muss eine Liste von Wörtern sein oder ein Text, der sie enthält.`,
  mustBeObject: (name) => `„${name}“ muss ein Objekt sein.`,
  tooLong: (name, limit) => `„${name}“ darf höchstens ${limit} Zeichen haben.`,
  tooMany: (name, limit) => `„${name}“ darf höchstens ${limit} Einträge haben.`,
  tooHigh: (name, limit) => `„${name}“ darf höchstens ${limit} sein.`,
  unknownField: (name) => `„${name}“ ist kein Feld dieser Route und wurde ignoriert.`,
  didYouMean: (name) => `Meintest du „${name}“?`,
  notJson: "Der Inhalt der Anfrage muss ein JSON-Objekt sein.",
  bodyTooLarge: (kibibytes) => `Der Inhalt der Anfrage ist größer als ${kibibytes} KiB.`,
  notFound: (path) => `Unter ${path} gibt es nichts.`,
  wrongMethod: (method, methods) => `Diese Adresse nimmt ${method} nicht an. Möglich sind: ${methods}.`,
  tooManyRequests: "Von deinem Anschluss kamen zu viele Anfragen. Warte eine Minute und versuch es noch einmal.",
  unavailable: "Das Wörterbuch lässt sich gerade nicht laden. Versuch es gleich noch einmal.",
  meaningsUnavailable: "Die Bedeutungen lassen sich gerade nicht laden. Versuch es gleich noch einmal.",
  internal: "Bei uns ist etwas schiefgegangen. Versuch es gleich noch einmal.",
};
