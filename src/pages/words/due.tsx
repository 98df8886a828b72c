import { useState } from "preact/hooks";
import { invitationAddress, USUAL_RULES } from "../../api/invitation.ts";
import { wordsToPractise } from "../../engine/game/solo/my-words.ts";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/notice.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { useMeanings } from "../../ui/use-meanings.ts";
import { canBeAsked, cardOf, lacksSense } from "./cards.ts";
import { MOST_CARDS, REVIEW_SECONDS } from "./review.ts";
import { dueWords, nextDue } from "./schedule.ts";
import { type WordsProps, wordsOn } from "./state.ts";
import { useCards } from "./use-cards.ts";

/** How many words are due, and the two ways to practise: a review, and a board of missed words. */
export function Due({ state, dispatch, lang }: WordsProps & { lang: string }) {
  const [texts, page, { reader, dictionaries }] = [useTexts("words"), useTexts("page"), useSite()];
  const meanings = useMeanings(lang, { forPictures: true });
  const [hasNoClues, setNoClues] = useState(false);
  const { status, load } = useCards((cards) => {
    const pile = cards.filter(canBeAsked);
    setNoClues(pile.length === 0);
    if (pile.length > 0) dispatch({ type: "begin-review", pile, now: Date.now() });
  });
  const words = wordsOn(state);
  // Until the meanings are there, any word may have one.
  const isWaiting = !meanings && dictionaries[lang]?.language !== undefined;
  const askable = words.filter((word) => {
    const card = cardOf(word, meanings);
    return isWaiting || canBeAsked(card) || lacksSense(card);
  });
  const due = dueWords(askable, Date.now());
  const next = askable.some(({ memory }) => !memory) ? Date.now() + 24 * 60 * 60 * 1000 : nextDue(askable);
  const date = new Intl.DateTimeFormat(reader, { weekday: "long", day: "numeric", month: "long" });
  const goal = wordsToPractise(words);
  const clues = dictionaries[lang]?.into ? "translations" : undefined;
  return (
    <section id="due" class="card hero stack">
      {due.length > 0 ? (
        <>
          <h2>{texts.due({ words: due.length })}</h2>
          <button type="button" class="primary big" onClick={() => load(due.slice(0, MOST_CARDS))}>
            <Icon name="clock" />
            {status === "loading" ? page.loading : texts.startReview({ minutes: REVIEW_SECONDS / 60 })}
          </button>
        </>
      ) : (
        <>
          <h2>{texts.nothingDue}</h2>
          <p class="muted">{next === undefined ? texts.noClues : texts.nextReview({ date: date.format(next) })}</p>
        </>
      )}
      <div role="alert">
        {status === "failed" && <Problem message={texts.noMeanings} />}
        {hasNoClues && <p>{texts.noClues}</p>}
      </div>
      {goal.length > 0 && (
        <a class="button" href={invitationAddress("play", { lang, options: USUAL_RULES, goal, clues, seconds: 0 })}>
          {texts.practise}
        </a>
      )}
    </section>
  );
}
