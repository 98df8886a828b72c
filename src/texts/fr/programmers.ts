import type { ProgrammersTexts } from "../en/programmers.ts";

export const texts: ProgrammersTexts = {
  introduction: "L’API répond en JSON, sans clé, et tout site peut l’appeler. Modifie un exemple et lance-le.",
  reference: "Toutes les routes et tous les champs (OpenAPI)",
  run: "Lancer",
  noAnswer: "Le serveur n’a pas répondu.",
  examples: {
    check: "Vérifier un mot",
    hint: "Obtenir les lettres suivantes",
    solve: "Lister les mots",
    define: "Chercher un sens",
    roll: "Tirer une grille",
    ownWords: "Utiliser tes propres mots",
    score: "Compter les points d’une manche",
  },
};
