/**
 * A sand timer that is told the time. It keeps moments instead of counting ticks, so it stays right while the page
 * sleeps or is closed. Every figure is in milliseconds.
 */
export interface Timer {
  /** Null when there is no time limit. */
  readonly length: number | null;
  /** The time used up before `since`. */
  readonly spent: number;
  /** When the sand began to run, or null while it stands still. */
  readonly since: number | null;
}

/** The sand timer in the box. */
export const DEFAULT_SECONDS = 180;

/** A full timer that stands still. No seconds means no limit. */
export function newTimer(seconds: number): Timer {
  return { length: seconds > 0 ? seconds * 1000 : null, spent: 0, since: null };
}

export function startTimer(timer: Timer, now: number): Timer {
  return timer.since === null ? { ...timer, since: now } : timer;
}

export function stopTimer(timer: Timer, now: number): Timer {
  return { ...timer, spent: timeSpent(timer, now), since: null };
}

export function resetTimer(timer: Timer): Timer {
  return { ...timer, spent: 0, since: null };
}

function timeSpent({ length, spent, since }: Timer, now: number): number {
  // A device's clock can be set back.
  const running = since === null ? 0 : Math.max(0, now - since);
  return Math.min(spent + running, length ?? Infinity);
}

/** Infinite when there is no limit. */
export function timeLeft(timer: Timer, now: number): number {
  return (timer.length ?? Infinity) - timeSpent(timer, now);
}
