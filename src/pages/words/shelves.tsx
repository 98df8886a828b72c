import { useState } from "preact/hooks";
import type { MyWord } from "../../engine/game/solo/my-words.ts";
import { ENGLISH } from "../../engine/meanings/table-names.ts";
import { saveCsv } from "../../ui/csv.ts";
import { Written } from "../../ui/game/written.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Problem } from "../../ui/notice.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { useMeanings } from "../../ui/use-meanings.ts";
import { written } from "../../ui/word-chips.tsx";
import { cardOf, flashcardRows } from "./cards.ts";
import { SHELVES, shelfShown, type WordsProps, wordsOn } from "./state.ts";
import { useCards } from "./use-cards.ts";

/** The missed, the looked-up or the found words of one language. */
export function Shelves({ state, dispatch, lang }: WordsProps & { lang: string }) {
  const [texts, page] = [useTexts("words"), useTexts("page")];
  const meanings = useMeanings(lang, { forPictures: true });
  const shelf = shelfShown(state);
  const words = wordsOn(state, shelf);
  const cards = words.slice(0, state.listed).map((word) => cardOf(word, meanings));
  return (
    <section class="stack">
      <div class="segments shelves">
        {SHELVES.map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === shelf}
            onClick={() => dispatch({ type: "choose", changes: { shelf: each } })}
          >
            <b>{wordsOn(state, each).length}</b> {texts.shelves[each]}
          </button>
        ))}
      </div>
      {words.length > 0 && (
        <SaveFlashcards key={shelf} words={words} name={`${texts.title} ${lang} ${texts.shelves[shelf]}`} />
      )}
      <ul id="words">
        {cards.map(({ word, picture, meaning }) => (
          <li key={word.word}>
            <button type="button" class="quiet" onClick={() => dispatch({ type: "open", word })}>
              <span class="word-picture" aria-hidden="true">
                {picture}
              </span>
              <span>
                <Written entry={word} lang={lang} /> <span class="translation">{meaning}</span>
              </span>
            </button>
            <button
              type="button"
              class="icon quiet"
              aria-label={`${page.remove}: ${written(word)}`}
              onClick={() => dispatch({ type: "remove", word })}
            >
              <Icon name="close" />
            </button>
          </li>
        ))}
      </ul>
      {words.length === 0 && <p class="muted note">{texts.noWords}</p>}
      {words.length > state.listed && (
        <button type="button" onClick={() => dispatch({ type: "list-more" })}>
          {texts.listMore}
        </button>
      )}
      {state.removed && (
        <p class="notice problem removed" role="status">
          {texts.removed({ word: written(state.removed) })}
          <button type="button" onClick={() => dispatch({ type: "put-back" })}>
            {texts.undo}
          </button>
        </p>
      )}
    </section>
  );
}

function SaveFlashcards({ words, name }: { words: readonly MyWord[]; name: string }) {
  const [texts, page, { reader }] = [useTexts("words"), useTexts("page"), useSite()];
  // Words of the reader's own language have no translation for them.
  const into = words[0]?.lang === reader ? ENGLISH : reader;
  const [leftOut, setLeftOut] = useState(0);
  const { status, load } = useCards((cards) => {
    const rows = flashcardRows(cards);
    setLeftOut(cards.length - rows.length);
    if (rows.length > 0) saveCsv(name, rows, reader);
  });
  return (
    <>
      <button type="button" class="quiet" onClick={() => load(words, into)}>
        <Icon name="download" />
        {status === "loading" ? page.loading : texts.saveCsv}
      </button>
      <div role="alert">
        {status === "failed" && <Problem message={texts.noMeanings} />}
        {!status && leftOut > 0 && <p class="notice">{texts.leftOut({ words: leftOut })}</p>}
      </div>
    </>
  );
}
