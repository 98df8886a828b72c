import { useLayoutEffect, useRef } from "preact/hooks";
import { lettersOf } from "../../languages/fold.ts";
import { Dialog } from "../../ui/dialog/dialog.tsx";
import { Written } from "../../ui/game/written.tsx";
import { Icon } from "../../ui/icon.tsx";
import { useTexts } from "../../ui/site.ts";
import { Clock } from "../../ui/timer/clock.tsx";
import { speak, useVoice } from "../../ui/use-voice.ts";
import type { Card } from "./cards.ts";
import { afterReview } from "./memory.ts";
import type { Review } from "./review.ts";
import type { WordsProps } from "./state.ts";

/** One card at a time: its picture or meaning first, then the word, and whether the player knew it. */
export function ReviewDialog({ review, dispatch }: Pick<WordsProps, "dispatch"> & { review: Review }) {
  const [texts, page] = [useTexts("words"), useTexts("page")];
  const { pile, isTurned, answers, timer } = review;
  const [card] = pile;
  const holder = useRef<HTMLDivElement>(null);
  // The button that was pressed is gone, and a keyboard must not lose its place.
  useLayoutEffect(() => holder.current?.querySelector<HTMLElement>(".primary")?.focus(), [card, isTurned]);
  const answer = (isKnown: boolean, now = Date.now()) =>
    dispatch({ type: "answer", isKnown, memory: afterReview(card?.word.memory, isKnown, now), now });
  const outcomes = Object.values(answers);
  return (
    <Dialog title={texts.review} onClose={() => dispatch({ type: "close-review" })}>
      <div ref={holder} class="review stack">
        {card && <Clock timer={timer} />}
        <div class="flashcard" role="status">
          {card ? (
            <Face card={card} isTurned={isTurned} />
          ) : (
            <>
              <span class="flashcard-picture" aria-hidden="true">
                🎉
              </span>
              <p>{texts.reviewed({ known: outcomes.filter(Boolean).length, words: outcomes.length })}</p>
            </>
          )}
        </div>
        {!card ? (
          <form method="dialog" class="pair">
            <button type="submit" class="primary big">
              {page.done}
            </button>
          </form>
        ) : isTurned ? (
          <div class="pair">
            <button type="button" class="big" onClick={() => answer(false)}>
              {texts.notYet}
            </button>
            <button type="button" class="primary big" onClick={() => answer(true)}>
              {texts.knewIt}
            </button>
          </div>
        ) : (
          <button type="button" class="primary big" onClick={() => dispatch({ type: "turn" })}>
            {texts.showWord}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Face({ card: { word, picture, clue }, isTurned }: { card: Card; isTurned: boolean }) {
  const [texts, { speak: sayIt }] = [useTexts("page"), useTexts("meaning")];
  const voice = useVoice(word.lang);
  const letters = lettersOf(word.word).length;
  return (
    <>
      {picture && <span class="flashcard-picture">{picture}</span>}
      {clue && <p class="flashcard-clue">{clue}</p>}
      <p class="flashcard-word">
        {isTurned ? (
          <Written entry={word} lang={word.lang} />
        ) : (
          <span class="muted" role="img" aria-label={texts.letters({ letters })}>
            {"_ ".repeat(letters)}
          </span>
        )}
        {isTurned && voice && (
          <button
            type="button"
            class="icon quiet"
            aria-label={sayIt}
            onClick={() => speak(word.spellings?.[0] ?? word.word, voice)}
          >
            <Icon name="speak" />
          </button>
        )}
      </p>
    </>
  );
}
