import type { ApiTexts } from "../en/api.ts";

export const texts: ApiTexts = {
  missing: (name) => `« ${name} » manque ou est vide.`,
  mustBeText: (name) => `« ${name} » doit être du texte.`,
  mustBeList: (name) => `« ${name} » doit être une liste.`,
  mustBeWords: (name) => `« ${name} » doit être une liste de mots, ou un texte qui les contient.`,
  mustBeObject: (name) => `« ${name} » doit être un objet.`,
  tooLong: (name, limit) => `« ${name} » peut compter au plus ${limit} caractères.`,
  tooMany: (name, limit) => `« ${name} » peut compter au plus ${limit} éléments.`,
  tooHigh: (name, limit) => `« ${name} » vaut au plus ${limit}.`,
  unknownField: (name) => `« ${name} » n’est pas un champ de cette route et a été ignoré.`,
  didYouMean: (name) => `Voulais-tu dire « ${name} » ?`,
  notJson: "Le corps de la requête doit être un objet JSON.",
  bodyTooLarge: (kibibytes) => `Le corps de la requête dépasse ${kibibytes} Kio.`,
  notFound: (path) => `Il n’y a rien à l’adresse ${path}.`,
  wrongMethod: (method, methods) => `Cette adresse n’accepte pas ${method}. Choisis parmi : ${methods}.`,
  tooManyRequests: "Trop de requêtes sont venues de ta connexion. Attends une minute et réessaie.",
  unavailable: "Impossible de charger le dictionnaire pour l’instant. Réessaie dans un moment.",
  meaningsUnavailable: "Les traductions et définitions sont indisponibles pour l’instant. Réessaie dans un moment.",
  internal: "Une erreur s’est produite de notre côté. Réessaie dans un moment.",
};
