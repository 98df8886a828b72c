import type { ComponentChildren } from "preact";
import type { Timer } from "../../engine/game/timer.ts";
import { classNames } from "../class-names.ts";
import { useTexts } from "../site.ts";
import { secondsOf, useTimeLeft } from "./use-time-left.ts";

const LAST_SECONDS = 10;

/** A timer's digits over a bar of sand. The children stand beside the digits. */
export function Clock({ timer, children }: { timer: Timer; children?: ComponentChildren }) {
  const texts = useTexts("timer");
  const left = useTimeLeft(timer);
  const seconds = secondsOf(left);
  return (
    <div class={classNames("clock", seconds <= LAST_SECONDS && "ending")}>
      <b role="timer" aria-label={timer.length === null ? texts.noLimit : undefined}>
        {timer.length === null ? "∞" : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`}
      </b>
      {children}
      {timer.length !== null && <progress max={timer.length} value={left} aria-label={texts.timeLeft} />}
    </div>
  );
}
