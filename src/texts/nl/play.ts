import type { PlayTexts } from "../en/play.ts";
import { counter } from "../plural.ts";

const count = counter("nl");
const points = (n: number) => count(n, "punt", "punten");

export const texts: PlayTexts = {
  title: "Spelen",
  description: "Schud de stenen en vind zo veel mogelijk woorden voordat de zandloper leeg is.",
  needsScript:
    "Het spel heeft JavaScript nodig. Zonder kun je op de voorpagina wel woorden controleren en hints krijgen.",
  howToPlay: "Verbind aangrenzende vakjes tot woorden. Veeg, tik of typ.",
  rollDice: "Schud de stenen",
  loadingWords: "De woorden worden geladen…",

  dailyBoard: "Bord van de dag",
  playToday: "Speel het dagbord",
  oneAttempt: "Voor iedereen hetzelfde bord. Je eerste poging telt.",
  streak: (days) => `${count(days, "dag", "dagen")} op rij`,
  shareResult: "Uitslag delen",
  practise: "Oefenen",
  dayToCome: "Die dag moet nog komen, dus het bord blijft verborgen.",
  earlierDays: "Eerdere dagen",

  newBoard: "Een nieuw bord",
  ruleNotes: {
    letters: "Elke letter is een punt waard, en een fout woord kost er één.",
    classic: "3 of 4 letters geven 1 punt, 5 geven er 2, 6 geven er 3, 7 geven er 5 en meer geven er 11.",
    big: "4 letters geven 1 punt, 5 geven er 2, 6 geven er 3, 7 geven er 5 en meer geven er 11.",
    super: "4 tot 8 letters geven 1, 2, 3, 5 en 11 punten, langere woorden 2 per letter.",
    hunt: "3 tot 6 letters geven 100, 400, 800 en 1400 punten, en elke letter meer 400.",
  },
  bestScore: (n) => `Je record met deze instellingen: ${points(n)}`,
  recentRounds: "Laatste rondes",
  more: "Meer",
  myWords: "Mijn woorden",
  makeBoard: "Bord maken",
  enterBoard: "Bord invoeren",

  invited: "Je bord staat klaar",
  challenged: (n) => `Haal jij meer dan ${points(n)}?`,
  wordsToFind: (words) => `Zoek ${count(words, "woord", "woorden")}`,
  hiddenUntilStart: "Je ziet de letters zodra je begint.",
  otherGame: "Ander spel",
  backToRound: "Terug naar je ronde",
  roundUnderWay: "Er is een ronde bezig",
  startingEndsIt: "Begin je een nieuwe, dan eindigt ze met de punten die je nu hebt.",
  endAndStart: "Stoppen en beginnen",

  points,
  words: "Woorden",
  share: (found, of) => `${found} van ${of}`,
};
