import { useLayoutEffect, useRef } from "preact/hooks";
import { dayOf } from "../../../engine/game/day.ts";
import { scoreOf } from "../../../engine/game/round.ts";
import { judgeResult, verdictOn } from "../../../engine/game/solo/duel.ts";
import { isCounted, liveRound } from "../../../engine/game/solo/game.ts";
import { isWhole, shareOf } from "../../../engine/game/solo/progress.ts";
import { streakOn } from "../../../engine/game/solo/records.ts";
import { boardKeyOf, rivalsOn } from "../../../engine/game/solo/rivals.ts";
import { classNames } from "../../../ui/class-names.ts";
import { withMinus } from "../../../ui/game/format.ts";
import { Icon } from "../../../ui/icon.tsx";
import { useTexts } from "../../../ui/site.ts";
import type { GameProps } from "../state.ts";
import { Streak } from "../streak.tsx";
import { termsLike } from "../terms.ts";
import { Duel } from "./duel.tsx";
import { WordLists } from "./word-lists.tsx";

export function Results(props: GameProps) {
  const { state, game, dispatch } = props;
  const texts = useTexts("play");
  const rivals = rivalsOn(state.rivals, boardKeyOf(game));
  return (
    <div id="results" class="split">
      <div class="stack">
        <section class="card hero stack outcome">
          <Outcome {...props} />
          <Remarks {...props} />
          <MainButtons {...props} isDuel={rivals.length > 0} />
        </section>
        {!state.embedded && (
          <div class="pair">
            <button type="button" class="quiet" onClick={() => dispatch({ type: "to-lobby" })}>
              {texts.otherGame}
            </button>
            <a class="button quiet" href="/words">
              {texts.myWords}
            </a>
          </div>
        )}
      </div>
      <div class="stack">
        {rivals.length > 0 && <Duel {...props} rivals={rivals} />}
        <WordLists {...props} isCompared={rivals.length > 0} />
      </div>
    </div>
  );
}

function Outcome({ game, referee }: GameProps) {
  const [texts, playTexts, timer] = [useTexts("round"), useTexts("play"), useTexts("timer")];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const { round } = game;
  const [share, shareByNow] = [shareOf(referee.targets, round), shareOf(referee.targets, liveRound(game))];
  const isTriumph = isWhole(shareByNow);
  const { hintsUsed } = liveRound(game);
  return (
    <>
      {isTriumph && (
        <p class="trophy" aria-hidden="true">
          🏆
        </p>
      )}
      <h2 ref={heading} tabIndex={-1}>
        {isTriumph ? texts.triumph : round.stopped ? texts.roundOver : timer.timeUp}
      </h2>
      <p id="final">
        <b class="figure">{playTexts.share({ found: share.found, of: share.of })}</b>{" "}
        {game.goal ? texts.goalWords : texts.everydayWords}
      </p>
      <progress value={share.found} max={share.of || 1} aria-hidden="true" />
      {shareByNow.found > share.found && <p>{texts.withOvertime({ found: shareByNow.found, of: share.of })}</p>}
      <p id="points">
        <b>{withMinus(playTexts.points({ points: scoreOf(round) }))}</b>{" "}
        {hintsUsed > 0 && <small class="muted">{texts.hintsUsed({ hints: hintsUsed })}</small>}
      </p>
    </>
  );
}

/** What the round has earned. Practice earns nothing. */
function Remarks({ state: { records, rivals, now, embedded }, game, referee }: GameProps) {
  const texts = useTexts("round");
  const { toBeat, round } = game;
  if (!isCounted(game)) return <p class="muted">{game.isPractice ? texts.seenBefore : texts.noWord}</p>;
  const score = scoreOf(round);
  const others = rivalsOn(rivals, boardKeyOf(game)).map((rival) => judgeResult(rival, referee, round.options.rules));
  const verdict = verdictOn(score, others);
  return (
    <>
      {verdict && (
        <p id="verdict" class={classNames("badge", verdict === "won" && "gold")}>
          {texts.verdicts[verdict]}
        </p>
      )}
      {game.isNewBest && <p class="badge gold">{texts.newBest}</p>}
      {game.day && !embedded && <Streak days={streakOn(records.days, dayOf(new Date(now)))} />}
      {toBeat !== undefined && (
        <p class={classNames("badge", score > toBeat && "gold")}>
          {(score > toBeat ? texts.won : score < toBeat ? texts.lost : texts.tied)({ points: toBeat })}
        </p>
      )}
    </>
  );
}

function MainButtons({ game, dispatch, isDuel }: GameProps & { isDuel: boolean }) {
  const [texts, playTexts] = [useTexts("round"), useTexts("play")];
  const isAnswer = isDuel && isCounted(game);
  const resultLabel = isDuel ? texts.sendBack : game.day ? playTexts.shareResult : texts.challenge;
  return (
    <div class="pair main-buttons">
      <button
        type="button"
        class={classNames("big", !isAnswer && "primary")}
        onClick={() => dispatch({ type: "order", terms: termsLike(game) })}
      >
        <Icon name="dice" />
        {texts.playAgain}
      </button>
      <button
        type="button"
        class={classNames("big", isAnswer && "primary")}
        onClick={() => dispatch({ type: "dialog", dialog: { kind: "share", shared: { game } } })}
      >
        <Icon name="share" />
        {isCounted(game) ? resultLabel : texts.shareBoard}
      </button>
    </div>
  );
}
