import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Zum Spielen ohne Netz bleiben Wörter und Bedeutungen auf diesem Gerät.",
  unavailable: "Offline geht es nur mit einer https://-Adresse und einem Browser, der Daten speichern darf.",
  download: "Laden",
  whole: "Offline bereit",
  wordsOnly: "Nur Wörter",
  mayBeErased:
    "Der Browser kann sie löschen, wenn der Platz knapp wird. Safari tut das nach einer Woche ohne Besuch, außer die Seite liegt auf dem Home-Bildschirm.",
  updateAvailable: "Eine neue Version ist bereit.",
  reload: "Neu laden",
  updateDone: "Boggle Buddy wurde aktualisiert.",
};
