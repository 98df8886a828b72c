import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Tempo",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Sem limite",
  timeLeft: "Tempo restante",
  timeUp: "Acabou o tempo!",
  start: "Começar",
  pause: "Pausar",
  resume: "Continuar",
  reset: "Reiniciar",
  mayFallAsleep:
    "Este navegador não consegue manter a tela ligada aqui. Não a deixe bloquear, ou você pode perder o sinal.",
};
