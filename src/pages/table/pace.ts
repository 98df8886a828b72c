// How often a screen asks, where no socket tells it. Each request counts against the site's daily allowance.
import { GRACE_MS } from "../../engine/game/table/limits.ts";

export const POLL_MS = 3000;
const SLOWEST_POLL_MS = 30_000;
/** A screen waits this share of the time for which nothing has happened: 3 s for two minutes, 30 s after twenty. */
const SHARE_OF_QUIET = 1 / 40;
/** The phones' last words get this long to reach the table before a screen asks for the results. */
const AFTER_END_MS = 700;
const SLOWEST_RETRY_MS = 5 * 60 * 1000;

/** With no change at the table and no touch on the screen for this long, it stops asking. */
export const ABANDONED_MS = 60 * 60 * 1000;

/** `msLeft` is the time to the round's end, which is negative after it and infinite where no sand runs. */
export function pollDelay(quietMs: number, msLeft: number): number {
  if (msLeft === Infinity || msLeft < -2 * GRACE_MS) {
    return Math.min(Math.max(POLL_MS, quietMs * SHARE_OF_QUIET), SLOWEST_POLL_MS);
  }
  return Math.min(POLL_MS, Math.max(0, msLeft) + (msLeft > -POLL_MS ? AFTER_END_MS : 2 * AFTER_END_MS));
}

/** The wait after so many failures in a row. It doubles, and is spread so that a class does not come back at once. */
export function retryDelay(failures: number, random = Math.random()): number {
  return Math.min(1000 * 2 ** (failures - 1), SLOWEST_RETRY_MS) * (1 + random / 4);
}
