import type { TimerTexts } from "../en/timer.ts";

export const texts: TimerTexts = {
  time: "Tiempo",
  minutes: (minutes) => `${minutes} min`,
  noLimit: "Sin límite",
  timeLeft: "Tiempo restante",
  timeUp: "¡Se acabó el tiempo!",
  start: "Empezar",
  pause: "Pausa",
  resume: "Seguir",
  reset: "Reiniciar",
  mayFallAsleep:
    "Aquí este navegador no puede mantener la pantalla encendida. No dejes que se bloquee o podrías perderte la señal.",
};
