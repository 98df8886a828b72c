import { invitationAddress, USUAL_RULES } from "../../api/invitation.ts";
import { type MyWord, wordsToPractise } from "../../engine/game/solo/my-words.ts";
import { UNTRANSLATED } from "../../ui/attributes.ts";
import { csvOf } from "../../ui/csv.ts";
import { MeaningDialog } from "../../ui/dialogs.ts";
import { Icon } from "../../ui/icon.tsx";
import { Menu } from "../../ui/options.tsx";
import { useSite, useTexts } from "../../ui/site.ts";
import { useMeanings } from "../../ui/use-meanings.ts";
import { written } from "../../ui/word-chips.tsx";
import { languageShown, SHELVES, shelfShown, type WordsProps, wordsOn } from "./state.ts";
import { Trend } from "./trend.tsx";

interface ViewProps extends WordsProps {
  onSave(name: string, csv: string): void;
}

export function WordsView(props: ViewProps) {
  const { state, dispatch } = props;
  const [texts, shared, { dictionaries }] = [useTexts("words"), useTexts("page"), useSite()];
  const lang = languageShown(state);
  const languages = [
    ...new Set([...state.words.map((word) => word.lang), ...Object.keys(state.records.longest)]),
  ].sort();
  const choices = languages.map((code) => [code, dictionaries[code]?.name ?? code] as const);
  const { opened } = state;
  return (
    <div class="stack">
      <div class="title">
        <h1>{texts.title}</h1>
        {lang && languages.length > 1 && (
          <Menu
            label={shared.language}
            value={lang}
            choices={choices}
            onChange={(lang) => dispatch({ type: "choose", changes: { lang } })}
          />
        )}
      </div>
      <p class="muted">{texts.description}</p>
      {lang ? (
        <>
          <Trend records={state.records} words={wordsOn(state)} lang={lang} />
          <Shelves {...props} lang={lang} />
        </>
      ) : (
        <a class="button primary" href="/play">
          {texts.playFirst}
        </a>
      )}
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

function Shelves({ state, dispatch, onSave, lang }: ViewProps & { lang: string }) {
  const [texts, shared] = [useTexts("words"), useTexts("page")];
  const meanings = useMeanings(lang);
  const readingsOf = ({ word, spellings = [word] }: MyWord) =>
    spellings.flatMap((spelling) => meanings?.reading(word, spelling) ?? []);
  /** All the translations of one spelling, or the first of each of several. */
  function translationOf(word: MyWord): string {
    const readings = readingsOf(word);
    const translations = readings.flatMap(({ translations }) =>
      readings.length > 1 ? translations.slice(0, 1) : translations,
    );
    return [...new Set(translations)].join(", ");
  }
  const shelf = shelfShown(state);
  const words = wordsOn(state, shelf);
  const goal = wordsToPractise(wordsOn(state));
  const clues = meanings && meanings.into !== lang ? "translations" : undefined;
  const save = () =>
    onSave(
      `${texts.title} ${lang} ${texts.shelves[shelf]}.csv`,
      csvOf(
        words.map((word) => [written(word), translationOf(word)]),
        "en",
      ),
    );
  return (
    <>
      {goal.length > 0 && (
        <a
          class="button primary"
          href={invitationAddress("play", { lang, options: USUAL_RULES, goal, clues, seconds: 0 })}
        >
          <Icon name="dice" />
          {texts.practise}
        </a>
      )}
      <div class="shelves">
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
        <button type="button" class="quiet" onClick={save}>
          {texts.saveCsv}
        </button>
      )}
      <ul id="words">
        {words.slice(0, state.listed).map((word) => (
          <li key={word.word}>
            <button type="button" class="quiet" onClick={() => dispatch({ type: "open", word })}>
              <b {...UNTRANSLATED}>{written(word)}</b>{" "}
              <span>{`${readingsOf(word)[0]?.picture ?? ""} ${translationOf(word)}`}</span>
            </button>
            <button
              type="button"
              class="icon quiet"
              aria-label={`${shared.remove}: ${written(word)}`}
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
    </>
  );
}
