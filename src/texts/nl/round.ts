import type { RoundTexts } from "../en/round.ts";
import { counter } from "../plural.ts";

const count = counter("nl");
const points = (n: number) => count(n, "punt", "punten");

export const texts: RoundTexts = {
  notSaved: "Deze browser kan je spel niet bewaren. Bij herladen gaat het verloren.",

  score: "Score",
  lengthRow: "Letters",
  leftRow: "Nog",
  left: (words) => `nog ${words}`,
  yourWords: "Jouw woorden",
  enter: "Woord invoeren",
  alreadyFound: (word) => `‘${word}’ heb je al.`,
  hintStart: (letters) => `Er begint een woord bij ${letters}.`,
  hintMore: (letters) => `Het begint met ${letters}…`,
  hintWhole: (letters) => `Het is ${letters}. Voer het nu in.`,
  unplayable: (words) => `Weggelaten, omdat het bord en de regels ze niet toelaten: ${words}`,
  paused: "Gepauzeerd",
  finish: "Ronde beëindigen",
  finishShort: "Klaar",
  later: "Later verder",
  overtime: "Neem de tijd. Deze woorden geven geen punten.",

  roundOver: "De ronde is voorbij",
  triumph: "Je hebt ze allemaal!",
  everydayWords: "alledaagse woorden",
  goalWords: "woorden van de lijst",
  withOvertime: (found, of) => `Na verder zoeken: ${found} van ${of}`,
  ofPossible: (n) => `van maximaal ${n}`,
  hintsUsed: (hints) => `Gebruikte hints: ${hints}`,
  newBest: "Je nieuwe record!",
  wasPractice: "Je kende dit bord al, dus deze ronde telt niet voor een record.",
  won: (n) => `Gewonnen! Je hebt ${points(n)} overtroffen.`,
  lost: (n) => `Deze keer verloren. De te verslaan score was ${n}.`,
  tied: (n) => `Gelijkspel! Jullie hebben allebei ${points(n)}.`,
  keepLooking: "Verder zoeken",
  showAnswers: "Antwoorden tonen",
  playAgain: "Nog een keer",
  challenge: "Daag iemand uit",
  found: "Gevonden",
  foundLate: "Later gevonden",
  missed: "Gemiste alledaagse woorden",
  missedGoal: "Gemiste woorden",
  missedRare: "Gemiste zeldzame woorden",
  otherWords: "Andere woorden op het bord",
  wrongGuesses: "Telden niet",
  tapForMeaning: "Tik op een woord voor zijn pad en betekenis.",
};
