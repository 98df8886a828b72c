import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Pour jouer hors ligne, les mots et leur sens restent sur cet appareil.",
  unavailable: "Le mode hors ligne demande une adresse en https:// et un navigateur autorisé à stocker des données.",
  download: "Télécharger",
  whole: "Prêt hors ligne",
  wordsOnly: "Mots seuls",
  mayBeErased:
    "Le navigateur peut les effacer s’il manque de place. Safari le fait après une semaine sans visite, sauf si la page est sur l’écran d’accueil.",
  updateAvailable: "Une nouvelle version est prête.",
  reload: "Recharger",
  updateDone: "Boggle Buddy a été mis à jour.",
};
