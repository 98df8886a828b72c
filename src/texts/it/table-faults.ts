import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable:
    "Non c’è nessun tavolo con questo codice. Controllalo. Un tavolo viene cancellato dopo 24 ore senza gioco.",
  noSuchPlayer: "Questo giocatore non è al tavolo.",
  noSuchRound: "Questo turno non è cominciato.",
  wrongToken: "Non hai un posto a questo tavolo: il token manca o è sbagliato.",
  hostOnly: "Può farlo solo chi ospita.",
  playersOnly: "Per le parole serve il token di un giocatore, oppure quello di chi ospita e «player».",
  locked: "Chi ospita ha chiuso questo tavolo.",
  full: "Il tavolo è pieno. Ha 40 posti.",
  tooManyScreens: "Troppi schermi seguono questo tavolo.",
  listFull: "Una lista può avere al massimo 500 parole.",
  tooManyRounds: "Una partita può avere al massimo 50 turni. Comincia una nuova partita.",
  notPlaying: "Non c’è nessun turno in corso.",
  stillPlaying: "Il turno è ancora in corso.",
  gameOver: "La partita è finita. Comincia una nuova partita.",
  earlierGame: "Queste parole sono di un’altra partita.",
  notASocket: "Questo indirizzo accetta solo un WebSocket.",
};
