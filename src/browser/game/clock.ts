import { type Timer, timeLeft } from "../../engine/game/timer.ts";

/** Such as `2:05`. It reads 0:00 only when the time is up. */
export function formatTimeLeft(timer: Timer, now: number): string {
  const seconds = Math.ceil(timeLeft(timer, now) / 1000);
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}

/** Calls `tick` whenever the seconds shown change, and at once when the page wakes. Follow a timer after each change. */
export function ticker(tick: () => void): (timer: Timer | undefined) => void {
  let pending: number | undefined;
  document.addEventListener("visibilitychange", () => {
    if (pending !== undefined) tick();
  });
  return (timer) => {
    clearTimeout(pending);
    const left = timer && timer.since !== null ? timeLeft(timer, Date.now()) : Infinity;
    pending = left < Infinity ? window.setTimeout(tick, left && (left % 1000 || 1000)) : undefined;
  };
}
