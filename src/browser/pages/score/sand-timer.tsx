import { resetTimer, startTimer, stopTimer, type Timer, timeLeft } from "../../../engine/game/timer.ts";
import type { GameTexts } from "../../../texts/en/game.ts";
import { Icon } from "../../../ui/components/icon.tsx";
import { allowSignal, signal } from "../../alarm.ts";
import { render } from "../../dom.ts";
import { formatTimeLeft, ticker } from "../../game/clock.ts";
import { onActions } from "../../game/controls.ts";
import { canStayAwake, stayAwake } from "../../stay-awake.ts";

/** The table's timer. It keeps the screen on while it runs, and signals its end. Returns the way to show a timer. */
export function sandTimer(container: HTMLElement, texts: GameTexts, onChange: (timer: Timer) => void) {
  let timer: Timer;
  let wasRunning = false;
  const follow = ticker(() => show(timer));

  function show(next: Timer): void {
    timer = next;
    const now = Date.now();
    const isUp = timeLeft(timer, now) <= 0;
    const isRunning = timer.since !== null && !isUp;
    if (wasRunning && isUp) signal();
    wasRunning = isRunning;
    stayAwake(isRunning);
    follow(isRunning ? timer : undefined);
    container.classList.toggle("up", isUp);
    render(container, <TimerView texts={texts} timer={timer} now={now} isRunning={isRunning} />);
  }

  onActions(container, {
    toggle() {
      allowSignal();
      onChange((timer.since === null ? startTimer : stopTimer)(timer, Date.now()));
    },
    reset: () => onChange(resetTimer(timer)),
  });
  // After a reload the page needs a new tap before it may sound.
  document.addEventListener("click", () => wasRunning && allowSignal());
  return show;
}

function TimerView(props: { texts: GameTexts; timer: Timer; now: number; isRunning: boolean }) {
  const { texts, timer, now, isRunning } = props;
  const left = timeLeft(timer, now);
  return (
    <>
      <div class="dial">
        <b role="timer">{formatTimeLeft(timer, now)}</b>
        <button
          type="button"
          class="icon"
          data-action="reset"
          aria-label={texts.reset}
          hidden={timer.since === null && timer.spent === 0}
        >
          <Icon name="rotate" />
        </button>
        <button type="button" class="primary" data-action="toggle" hidden={left <= 0}>
          {isRunning ? texts.pause : timer.spent > 0 ? texts.resume : texts.start}
        </button>
      </div>
      <progress max={timer.length ?? 1} value={left} aria-label={texts.timeLeft} />
      <p role="alert">{left <= 0 && texts.timeUp}</p>
      {isRunning && !canStayAwake && <p class="muted">{texts.mayFallAsleep}</p>}
    </>
  );
}
