import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable:
    "Es gibt keinen Tisch mit diesem Code. Prüfe den Code. Ein Tisch wird nach 24 Stunden ohne Spiel gelöscht.",
  noSuchPlayer: "Diese Person sitzt nicht am Tisch.",
  noSuchRound: "Diese Runde hat noch nicht begonnen.",
  wrongToken: "Du hast keinen Platz an diesem Tisch: Das Token fehlt oder ist falsch.",
  hostOnly: "Das kann nur die Spielleitung.",
  playersOnly: "Wörter brauchen das Token eines Spielers oder das der Spielleitung und „player“.",
  locked: "Die Spielleitung hat diesen Tisch geschlossen.",
  full: "Der Tisch ist voll. Er hat 40 Plätze.",
  tooManyScreens: "Zu viele Bildschirme verfolgen diesen Tisch.",
  listFull: "Eine Liste kann höchstens 500 Wörter haben.",
  tooManyRounds: "Ein Spiel kann höchstens 50 Runden haben. Beginne ein neues Spiel.",
  notPlaying: "Gerade läuft keine Runde.",
  stillPlaying: "Die Runde läuft noch.",
  gameOver: "Das Spiel ist zu Ende. Beginne ein neues Spiel.",
  earlierGame: "Diese Wörter gehören zu einem anderen Spiel.",
  notASocket: "Diese Adresse nimmt nur einen WebSocket an.",
};
