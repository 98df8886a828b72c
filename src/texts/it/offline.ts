import type { OfflineTexts } from "../en/offline.ts";

export const texts: OfflineTexts = {
  purpose: "Per giocare offline, parole e significati restano su questo dispositivo.",
  unavailable: "L’uso offline richiede un indirizzo https:// e un browser che possa salvare dati.",
  download: "Scarica",
  whole: "Pronto offline",
  wordsOnly: "Solo parole",
  mayBeErased:
    "Il browser può cancellarli se manca spazio. Safari lo fa dopo una settimana senza visite, a meno che la pagina sia nella schermata Home.",
  updateAvailable: "È pronta una nuova versione.",
  reload: "Ricarica",
  updateDone: "Boggle Buddy è stato aggiornato.",
};
