import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Tijd",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Geen limiet",
  timeLeft: "Resterende tijd",
  timeUp: "De tijd is om!",
  start: "Start",
  pause: "Pauze",
  resume: "Verder",
  reset: "Opnieuw",
  mayFallAsleep:
    "Deze browser kan het scherm hier niet aan houden. Laat het niet vergrendelen, anders mis je misschien het signaal.",
};
