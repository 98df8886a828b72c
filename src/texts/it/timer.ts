import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Tempo",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Senza limite",
  timeLeft: "Tempo rimasto",
  timeUp: "Tempo scaduto!",
  start: "Inizia",
  pause: "Pausa",
  resume: "Riprendi",
  reset: "Azzera",
  mayFallAsleep:
    "Qui questo browser non può tenere acceso lo schermo. Non lasciare che si blocchi, o potresti perdere il segnale.",
};
