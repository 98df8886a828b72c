import { MeaningDialog } from "../../ui/dialogs.ts";
import { lazy } from "../../ui/lazy.tsx";
import { Menu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { Due } from "./due.tsx";
import { Shelves } from "./shelves.tsx";
import { languageShown, type WordsProps, wordsOn } from "./state.ts";
import { Trend } from "./trend.tsx";

/** It brings the scheduler's library. */
const ReviewDialog = lazy(async () => (await import("./review-view.tsx")).ReviewDialog, "meaning", "timer");

export function WordsView(props: WordsProps) {
  const { state, dispatch } = props;
  const [texts, page, { dictionaries }] = [useTexts("words"), useTexts("page"), useSite()];
  const { words, records, opened, review } = state;
  const lang = languageShown(state);
  const languages = [...new Set([...words.map((word) => word.lang), ...Object.keys(records.longest)])].sort();
  const choices = languages.map((code) => [code, dictionaries[code]?.name ?? code] as const);
  return (
    <div class="stack">
      <div class="page-head">
        <div class="title">
          <h1>{texts.title}</h1>
          {lang && languages.length > 1 && (
            <Menu
              label={page.language}
              value={lang}
              choices={choices}
              onChange={(lang) => dispatch({ type: "choose", changes: { lang } })}
            />
          )}
        </div>
        <p>{texts.description}</p>
      </div>
      {lang ? (
        <div key={lang} class="split">
          <div class="stack">
            <Due {...props} lang={lang} />
            <Trend records={records} words={wordsOn(state)} lang={lang} />
          </div>
          <Shelves {...props} lang={lang} />
        </div>
      ) : (
        <div class="card hero stack no-words">
          <p aria-hidden="true">🐱 🍎 🏠</p>
          <a class="button primary big" href="/play">
            {texts.playFirst}
          </a>
        </div>
      )}
      {review && <ReviewDialog review={review} dispatch={dispatch} />}
      {opened && (
        <MeaningDialog
          word={opened.word}
          spellings={opened.spellings}
          lang={opened.lang}
          onClose={() => dispatch({ type: "open", word: undefined })}
        />
      )}
    </div>
  );
}
