import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { dayOf } from "../../engine/game/day.ts";
import type { ReviewedWord } from "../../engine/game/review.ts";
import { foundWords, scoreOf } from "../../engine/game/round.ts";
import { liveRound } from "../../engine/game/solo/game.ts";
import { isWhole, shareOf, unfound } from "../../engine/game/solo/progress.ts";
import { resultOn, streakOn } from "../../engine/game/solo/records.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { classNames } from "../../ui/class-names.ts";
import { useTexts } from "../../ui/site.ts";
import { WordChips } from "../../ui/word-chips.tsx";
import { Streak } from "./daily.tsx";
import type { GameProps } from "./state.ts";
import { challengeOf, shareOfDay, signed, termsLike, withMinus } from "./terms.ts";

export function Results(props: GameProps) {
  const { game, referee } = props;
  const isAnyLeft = unfound(referee.words, liveRound(game)).length > 0;
  return (
    <div id="results" class="stack">
      <section class="card stack outcome">
        <Outcome {...props} />
        <Choices {...props} canLookOn={isAnyLeft && !game.areAnswersShown} />
      </section>
      <div class="stack">
        <WordLists {...props} />
      </div>
    </div>
  );
}

function Outcome({ game, referee }: GameProps) {
  const [texts, timer] = [useTexts("round"), useTexts("timer")];
  const playTexts = useTexts("play");
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, []);
  const { round, toBeat } = game;
  const [share, shareByNow] = [shareOf(referee.targets, round), shareOf(referee.targets, liveRound(game))];
  const isTriumph = isWhole(shareByNow);
  const [score, { hintsUsed }] = [scoreOf(round), liveRound(game)];
  const inTime = foundWords(round);
  const counted = referee.words.filter(({ word, offensive }) => !offensive || inTime.includes(word));
  const possible = counted.reduce((sum, { points }) => sum + points, 0);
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
        <b>{playTexts.share({ found: share.found, of: share.of })}</b>{" "}
        {game.goal ? texts.goalWords : texts.everydayWords}
      </p>
      <progress value={share.found} max={share.of || 1} aria-hidden="true" />
      {shareByNow.found > share.found && <p>{texts.withOvertime({ found: shareByNow.found, of: share.of })}</p>}
      <p id="points">
        <b>{withMinus(playTexts.points({ points: score }))}</b>{" "}
        {!game.goal && <span class="muted">{texts.ofPossible({ points: possible })}</span>}
        {hintsUsed > 0 && <small class="muted">{texts.hintsUsed({ hints: hintsUsed })}</small>}
      </p>
      {game.isNewBest && <p class="notice good">{texts.newBest}</p>}
      {toBeat !== undefined && (
        <p class={classNames("notice", score > toBeat && "good")}>
          {(score > toBeat ? texts.won : score < toBeat ? texts.lost : texts.tied)({ points: toBeat })}
        </p>
      )}
      {game.isPractice && !game.goal && <p class="muted">{texts.wasPractice}</p>}
    </>
  );
}

function Choices({ state: { records, now }, game, dispatch, canLookOn }: GameProps & { canLookOn: boolean }) {
  const texts = useTexts("round");
  const playTexts = useTexts("play");
  const dayResult = game.day ? resultOn(records.days, game.day, game.lang, game.round.board.rows) : undefined;
  const streak = streakOn(records.days, dayOf(new Date(now)));
  const share = () =>
    dispatch({
      type: "dialog",
      dialog: dayResult ? shareOfDay(playTexts, dayResult, streak) : challengeOf(playTexts, game),
    });
  return (
    <>
      {dayResult && streak > 0 && <Streak days={streak} />}
      {canLookOn && (
        <div class="pair">
          <button type="button" onClick={() => dispatch({ type: "keep-looking" })}>
            {texts.keepLooking}
          </button>
          <button type="button" onClick={() => dispatch({ type: "show-answers" })}>
            {texts.showAnswers}
          </button>
        </div>
      )}
      <button type="button" class="primary" onClick={() => dispatch({ type: "order", terms: termsLike(game) })}>
        {texts.playAgain}
      </button>
      <div class="pair">
        <button type="button" onClick={share}>
          {dayResult ? playTexts.shareResult : texts.challenge}
        </button>
        <button type="button" onClick={() => dispatch({ type: "to-lobby" })}>
          {playTexts.otherGame}
        </button>
      </div>
    </>
  );
}

function WordLists({ game, referee, dispatch }: GameProps) {
  const texts = useTexts("round");
  const playTexts = useTexts("play");
  const [areOthersOpen, setOthersOpen] = useState(false);
  const round = liveRound(game);
  const [inTime, byNow] = [foundWords(game.round), foundWords(round)];
  const found = referee.words.filter(({ word }) => inTime.includes(word));
  const late = referee.words.filter(({ word }) => byNow.includes(word) && !inTime.includes(word));
  const missed = game.areAnswersShown ? unfound(referee.targets, round) : [];
  const targets = new Set(referee.targets);
  const others = game.areAnswersShown ? unfound(referee.words, round).filter((word) => !targets.has(word)) : [];
  const wrong = game.round.guesses.filter(({ valid }) => !valid);

  const chips = (words: readonly ReviewedWord[]) => (
    <WordChips
      words={words}
      lang={game.lang}
      onPick={({ word, spellings }) => dispatch({ type: "dialog", dialog: { kind: "meaning", word, spellings } })}
    />
  );
  const list = (id: string, title: string, words: readonly ReviewedWord[]) =>
    words.length > 0 && (
      <section id={id}>
        <h3>{`${title} (${words.length})`}</h3>
        {chips(words)}
      </section>
    );
  return (
    <>
      {byNow.length + missed.length > 0 && <p class="muted">{texts.tapForMeaning}</p>}
      {list("found", texts.found, found)}
      {list("late", texts.foundLate, late)}
      {wrong.length > 0 && (
        <section id="wrong">
          <h3>{texts.wrongGuesses}</h3>
          <p class="muted" {...UNTRANSLATED}>
            {wrong.map(({ word, points }) => (points ? `${word}\u00a0(${signed(points)})` : word)).join(", ")}
          </p>
        </section>
      )}
      {list("missed", game.goal ? texts.missedGoal : texts.missed, missed)}
      {others.length > 0 && (
        <details id="rare" class="fold" onToggle={({ currentTarget }) => setOthersOpen(currentTarget.open)}>
          <summary>{`${game.goal ? texts.otherWords : texts.missedRare} (${others.length})`}</summary>
          {areOthersOpen && chips(others)}
        </details>
      )}
      {byNow.length + missed.length > 0 && (
        <a class="button quiet" href="/words">
          {playTexts.myWords}
        </a>
      )}
    </>
  );
}
