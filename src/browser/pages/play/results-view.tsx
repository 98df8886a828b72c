import { type Review, review } from "../../../engine/game/review.ts";
import { foundWords, scoreOf } from "../../../engine/game/round.ts";
import type { Dictionary } from "../../../engine/lexicon/dictionary.ts";
import { render } from "../../dom.ts";
import { signed, type Texts, withMinus } from "../../game/texts.ts";
import { WordChips } from "../../game/word-chips.tsx";
import type { Game } from "./saved.ts";

interface Props {
  texts: Texts;
  game: Game;
  review: Review;
  isNewBest: boolean;
}

export function showResults(screen: HTMLElement, texts: Texts, game: Game, dictionary: Dictionary, isNewBest: boolean) {
  const words = review(game.round.board, dictionary, game.round.options, foundWords(game.round));
  screen.replaceChildren();
  render(screen, <ResultsView texts={texts} game={game} review={words} isNewBest={isNewBest} />);
}

function ResultsView({ texts: { game: texts }, game: { round, toBeat }, review, isNewBest }: Props) {
  const score = scoreOf(round);
  const foundEveryday = review.found.filter(({ common }) => common);
  const everyday = review.missed.filter(({ common }) => common);
  const rare = review.missed.filter(({ common }) => !common);
  const wrong = round.guesses.filter(({ valid }) => !valid);
  return (
    <>
      <section class="card stack outcome">
        <h2 tabindex={-1}>{round.stopped ? texts.roundOver : texts.timeUp}</h2>
        <p id="final">
          <b>{withMinus(score)}</b> {texts.ofPossible(review.possible)}
        </p>
        {isNewBest && <p class="notice good">{texts.newBest}</p>}
        {toBeat !== undefined && (
          <p class={score > toBeat ? "notice good" : "notice"}>
            {(score > toBeat ? texts.challengeWon : texts.challengeScore)(toBeat)}
          </p>
        )}
        <p class="muted">
          {texts.everydayFound(foundEveryday.length, foundEveryday.length + everyday.length)}
          <br />
          {texts.hintsUsed(round.hintsUsed)}
        </p>
        <button type="button" class="primary" data-action="again">
          {texts.playAgain}
        </button>
        <div class="pair">
          <button type="button" data-action="challenge">
            {texts.challenge}
          </button>
          <button type="button" data-action="leave">
            {texts.otherGame}
          </button>
        </div>
      </section>
      <p class="muted">{texts.tapForMeaning}</p>
      {review.found.length > 0 && (
        <section id="found">
          <h3>{`${texts.found} (${review.found.length})`}</h3>
          <WordChips words={review.found} />
        </section>
      )}
      {wrong.length > 0 && (
        <section id="wrong">
          <h3>{texts.wrongGuesses}</h3>
          <p class="muted" translate="no">
            {wrong.map(({ word, points }) => (points ? `${word}\u00a0(${signed(points)})` : word)).join(", ")}
          </p>
        </section>
      )}
      {everyday.length > 0 && (
        <section id="missed">
          <h3>{`${texts.missed} (${everyday.length})`}</h3>
          <WordChips words={everyday} />
        </section>
      )}
      {rare.length > 0 && (
        <details id="rare" class="fold">
          <summary>{`${texts.missedRare} (${rare.length})`}</summary>
          <WordChips words={rare} />
        </details>
      )}
    </>
  );
}
