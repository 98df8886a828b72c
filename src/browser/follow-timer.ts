import { effect, type ReadonlySignal } from "@preact/signals";
import { type Timer, timeLeft } from "../engine/game/timer.ts";
import { armAlarm, soundAlarm } from "./alarm.ts";
import { setBusy } from "./offline.ts";
import { stayAwake } from "./stay-awake.ts";

/** Keeps the screen on while a timer runs, and sounds when it runs out. One that is out already makes no sound. */
export function followTimer(current: ReadonlySignal<Timer | undefined>, onTimeUp: () => void): void {
  let wasRunning = false;
  let pending: ReturnType<typeof setTimeout> | undefined;

  function check(timer = current.peek()): void {
    clearTimeout(pending);
    const left = timer && timer.since !== null ? timeLeft(timer, Date.now()) : undefined;
    const [isRunning, hasRunOut] = [Boolean(left), wasRunning && left === 0];
    if (isRunning && !wasRunning) armAlarm();
    wasRunning = isRunning;
    stayAwake(isRunning);
    setBusy(isRunning);
    // A long timeout would stand still while the phone sleeps.
    if (left) pending = setTimeout(() => check(), Math.min(left, 1000));
    if (!hasRunOut) return;
    soundAlarm();
    onTimeUp();
  }

  effect(() => check(current.value));
}
