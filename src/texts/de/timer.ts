import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Zeit",
  minutes: (minutes) => `${minutes} Min.`,
  noLimit: "Ohne Limit",
  timeLeft: "Restzeit",
  timeUp: "Die Zeit ist um!",
  start: "Start",
  pause: "Pause",
  resume: "Weiter",
  reset: "Zurücksetzen",
  mayFallAsleep:
    "Dieser Browser kann den Bildschirm hier nicht anlassen. Lass ihn nicht ausgehen, sonst verpasst du vielleicht das Signal.",
};
