import type { TableFaultTexts } from "../en/table-faults.ts";

export const texts: TableFaultTexts = {
  noSuchTable: "Er is geen tafel met deze code. Controleer de code. Een tafel wordt gewist na 24 uur zonder spel.",
  noSuchPlayer: "Deze speler zit niet aan tafel.",
  noSuchRound: "Deze ronde is nog niet begonnen.",
  wrongToken: "Je hebt geen plaats aan deze tafel: het token ontbreekt of klopt niet.",
  hostOnly: "Alleen de spelleider kan dit doen.",
  playersOnly: "Voor woorden is het token van een speler nodig, of dat van de spelleider en ‘player’.",
  locked: "De spelleider heeft deze tafel gesloten.",
  full: "De tafel is vol. Er is plaats voor 40 spelers.",
  tooManyScreens: "Te veel schermen volgen deze tafel.",
  listFull: "Een lijst kan hoogstens 500 woorden hebben.",
  tooManyRounds: "Een spel kan hoogstens 50 rondes hebben. Begin een nieuw spel.",
  notPlaying: "Er wordt geen ronde gespeeld.",
  stillPlaying: "De ronde is nog bezig.",
  gameOver: "Het spel is afgelopen. Begin een nieuw spel.",
  earlierGame: "Deze woorden horen bij een ander spel.",
  notASocket: "Dit adres neemt alleen een WebSocket aan.",
};
