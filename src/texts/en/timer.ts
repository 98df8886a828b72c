/** What a round's timer says. */
export const texts = {
  time: "Time",
  minutes: (minutes: number) => `${minutes} min`,
  noLimit: "No limit",
  timeLeft: "Time left",
  timeUp: "Time is up!",
  start: "Start",
  pause: "Pause",
  resume: "Go on",
  reset: "Reset",
  mayFallAsleep: "This browser cannot keep the screen on here. Do not let it lock, or you may miss the signal.",
};

export type TimerTexts = typeof texts;
