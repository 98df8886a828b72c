import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Durée",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Sans limite",
  timeLeft: "Temps restant",
  timeUp: "Le temps est écoulé !",
  start: "Commencer",
  pause: "Pause",
  resume: "Reprendre",
  reset: "Remettre à zéro",
  mayFallAsleep:
    "Ici, ce navigateur ne peut pas garder l’écran allumé. Ne le laisse pas se verrouiller, tu pourrais manquer le signal.",
};
