// What follows from /play's state outside the view.
import { computed, effect, untracked } from "@preact/signals";
import { armAlarm, soundAlarm } from "../../../browser/alarm.ts";
import { writeHistory } from "../../../browser/history.ts";
import { keepOffline, setBusy } from "../../../browser/offline.ts";
import { stayAwake } from "../../../browser/stay-awake.ts";
import { isOver } from "../../../engine/game/solo/game.ts";
import { timeLeft } from "../../../engine/game/timer.ts";
import { gameInView, gameOnShow, isTimeJustUp, type PlayState } from "../state.ts";
import type { PlayStore } from "./words.ts";

function watch<Value>(state: PlayStore["state"], select: (state: PlayState) => Value, act: (value: Value) => unknown) {
  const selected = computed(() => select(state.value));
  effect(() => {
    const { value } = selected;
    untracked(() => act(value));
  });
}

function isSandRunning(state: PlayState): boolean {
  const game = gameOnShow(state)?.game;
  return game !== undefined && !game.isRecorded && game.round.timer.length !== null && game.round.timer.since !== null;
}

/** How long the state holds with no action: until midnight, or until a round runs out, even one that is not in view. */
function untilChange({ game, now }: PlayState): number {
  const timer = game && !game.isRecorded ? game.round.timer : undefined;
  const sand = timer && timer.since !== null ? timeLeft(timer, now) : Infinity;
  return Math.min(sand, new Date(now).setHours(24, 0, 0, 0) - now);
}

export function followClock({ state, dispatch }: PlayStore): void {
  const tick = () => dispatch({ type: "tick" });
  document.addEventListener("visibilitychange", tick);
  effect(() => {
    const next = setTimeout(tick, untilChange({ ...state.value, now: Date.now() }));
    return () => clearTimeout(next);
  });
  watch(state, isSandRunning, stayAwake);
  watch(state, isSandRunning, (isRunning) => isRunning && armAlarm());
  watch(state, isTimeJustUp, (isUp) => isUp && soundAlarm());
}

/** What only our own page does, and a frame does not. */
export function followPage(state: PlayStore["state"]): void {
  function isInRound(state: PlayState): boolean {
    const game = gameInView(state);
    return game !== undefined && !isOver(game);
  }
  watch(state, (state) => (gameInView(state) ?? state.invitation ?? state.settings).lang, keepOffline);
  watch(state, isInRound, setBusy);
  // Once the link is dealt with, a reload resumes the round instead of offering the link's board again.
  watch(
    state,
    ({ invitation, problem, recalled }) => !invitation && !problem && !recalled,
    (isDone) => isDone && writeHistory(null, "/play"),
  );
}
