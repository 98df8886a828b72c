import { useEffect, useReducer } from "preact/hooks";
import { type Timer, timeLeft } from "../../engine/game/timer.ts";

/** The milliseconds left. The view is drawn again whenever the seconds change, and at once when the page wakes. */
export function useTimeLeft(timer: Timer): number {
  const [, tick] = useReducer<number, void>((ticks) => ticks + 1, 0);
  const left = timeLeft(timer, Date.now());
  useEffect(() => {
    if (timer.since === null || left <= 0 || left === Infinity) return;
    const wake = () => tick();
    const rest = timeLeft(timer, Date.now());
    // An effect runs after its paint, by when the next second may have begun.
    const pending = setTimeout(wake, secondsOf(rest) === secondsOf(left) ? rest % 1000 || 1000 : 0);
    document.addEventListener("visibilitychange", wake);
    return () => {
      clearTimeout(pending);
      document.removeEventListener("visibilitychange", wake);
    };
  });
  return left;
}

/** It is 0 only when the time is up. */
export const secondsOf = (milliseconds: number): number => Math.ceil(milliseconds / 1000);
