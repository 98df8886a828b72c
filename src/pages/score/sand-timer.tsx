import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";
import { Clock } from "../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../ui/timer/use-time-left.ts";
import type { ScoreProps } from "./props.ts";

export function SandTimer({ state, dispatch, device }: ScoreProps) {
  const [texts, { sandTimer }] = [useTexts("timer"), useTexts("score")];
  const { timer } = state.kept.sheet;
  const isUp = useTimeLeft(timer) <= 0;
  const isRunning = timer.since !== null && !isUp;
  return (
    <section class="card hero stack" aria-label={sandTimer}>
      <Clock timer={timer}>
        {(timer.since !== null || timer.spent > 0) && (
          <button type="button" class="icon" aria-label={texts.reset} onClick={() => dispatch({ type: "reset-timer" })}>
            <Icon name="rotate" />
          </button>
        )}
        {!isUp && (
          <button
            type="button"
            class="primary"
            onClick={() => dispatch({ type: isRunning ? "stop-timer" : "start-timer", now: Date.now() })}
          >
            {isRunning ? texts.pause : timer.spent > 0 ? texts.resume : texts.start}
          </button>
        )}
      </Clock>
      {isUp && <b class="time-is-up">{texts.timeUp}</b>}
      {isRunning && !device?.canStayAwake && <p class="muted">{texts.mayFallAsleep}</p>}
    </section>
  );
}
