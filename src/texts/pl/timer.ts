import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Czas",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Bez limitu",
  timeLeft: "Pozostały czas",
  timeUp: "Czas minął!",
  start: "Start",
  pause: "Pauza",
  resume: "Dalej",
  reset: "Od nowa",
  mayFallAsleep: "Ta przeglądarka nie utrzyma tu włączonego ekranu. Nie pozwól mu zgasnąć, bo możesz przegapić sygnał.",
};
