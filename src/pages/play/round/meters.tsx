import { useLayoutEffect } from "preact/hooks";
import { scoreOf } from "../../../engine/game/round.ts";
import { liveRound } from "../../../engine/game/solo/game.ts";
import { shareOf, soughtWords } from "../../../engine/game/solo/progress.ts";
import { withMinus } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import { Clock } from "../../../ui/timer/clock.tsx";
import { useTimeLeft } from "../../../ui/timer/use-time-left.ts";
import type { GameProps } from "../state.ts";

/** The seconds left that a screen reader announces. */
const WARNINGS = [30, 10];
/** After this long the warning is taken away, since it is no longer true. */
const WARNING_SECONDS = 5;

export function Meters({ game, referee, dispatch, isPaused }: GameProps & { isPaused: boolean }) {
  const [texts, playTexts, timerTexts] = [useTexts("round"), useTexts("play"), useTexts("timer")];
  const round = liveRound(game);
  const { found, of } = shareOf(soughtWords(referee, round), round);
  const left = useTimeLeft(round.timer) / 1000;
  const warning = WARNINGS.find((seconds) => left <= seconds && left > seconds - WARNING_SECONDS);
  useLayoutEffect(() => void (left <= 0 && dispatch({ type: "tick" })), [left <= 0]);
  return (
    <div class="meters">
      {round.timer.length === null ? (
        <button type="button" onClick={() => dispatch({ type: "finish" })}>
          {texts.finishShort}
        </button>
      ) : (
        <Clock timer={round.timer} />
      )}
      <p class="meter">
        <small>{playTexts.words}</small> <b id="progress">{playTexts.share({ found, of })}</b>
      </p>
      <p class="meter">
        <small>{texts.score}</small> <b id="score">{withMinus(scoreOf(game.round))}</b>
      </p>
      <button
        type="button"
        class="icon"
        aria-label={timerTexts.pause}
        disabled={isPaused}
        onClick={() => dispatch({ type: "pause" })}
      >
        <Icon name="pause" />
      </button>
      <p id="warning" class="unseen" aria-live="assertive">
        {warning && texts.secondsLeft({ seconds: warning })}
      </p>
    </div>
  );
}
