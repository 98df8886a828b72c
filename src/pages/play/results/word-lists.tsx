import { useState } from "preact/hooks";
import type { ReviewedWord } from "../../../engine/game/review.ts";
import { foundWords } from "../../../engine/game/round.ts";
import { liveRound } from "../../../engine/game/solo/game.ts";
import { unfound } from "../../../engine/game/solo/progress.ts";
import { useTexts } from "../../../ui/site.ts";
import type { GameProps } from "../state.ts";
import { signed } from "../terms.ts";
import { useAsWords } from "../use-as-words.ts";
import { WordList, Words } from "./word-list.tsx";

/** The player's words, and on request the answers. A duel that `isCompared` above shows the found ones already. */
export function WordLists({ isCompared, ...props }: GameProps & { isCompared: boolean }) {
  const { game, referee, dispatch } = props;
  const [texts, asWords] = [useTexts("round"), useAsWords(game.lang)];
  const round = liveRound(game);
  const [inTime, byNow] = [foundWords(game.round), foundWords(round)];
  const found = isCompared ? [] : referee.words.filter(({ word }) => inTime.includes(word));
  const late = referee.words.filter(({ word }) => byNow.includes(word) && !inTime.includes(word));
  const wrong = game.round.guesses.filter(({ valid }) => !valid);
  const left = unfound(referee.askable, round).concat(unfound(referee.targets, round));
  const missed = game.areAnswersShown ? unfound(referee.targets, round) : [];
  const list = (id: string, title: string, words: readonly ReviewedWord[]) =>
    words.length > 0 && <WordList {...props} id={id} title={title} words={words} />;
  return (
    <div class="card stack word-lists">
      {list("found", texts.found, found)}
      {list("late", texts.foundLate, late)}
      {wrong.length > 0 && (
        <section id="wrong">
          <h3>{texts.wrongGuesses}</h3>
          <p class="muted" {...asWords}>
            {wrong.map(({ word, points }) => (points ? `${word}\u00a0(${signed(points)})` : word)).join(", ")}
          </p>
        </section>
      )}
      {list("missed", game.goal ? texts.missedGoal : texts.missed, missed)}
      {byNow.length + missed.length > 0 && <small class="muted">{texts.tapForMeaning}</small>}
      {game.areAnswersShown || left.length === 0 ? (
        <OtherWords {...props} />
      ) : (
        <div class="pair">
          <button type="button" onClick={() => dispatch({ type: "keep-looking" })}>
            {texts.keepLooking}
          </button>
          <button type="button" onClick={() => dispatch({ type: "show-answers" })}>
            {texts.showAnswers}
          </button>
        </div>
      )}
    </div>
  );
}

/** There may be a thousand, so they are drawn only once their fold is open. */
function OtherWords(props: GameProps) {
  const { game, referee } = props;
  const texts = useTexts("round");
  const [isOpen, setOpen] = useState(false);
  const targets = new Set(referee.targets);
  const others = unfound(referee.words, liveRound(game)).filter((word) => !targets.has(word));
  if (others.length === 0) return null;
  return (
    <details id="others" class="fold" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{`${texts.otherWords} (${others.length})`}</summary>
      <div>{isOpen && <Words {...props} words={others} />}</div>
    </details>
  );
}
