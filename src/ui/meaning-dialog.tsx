import { useEffect, useState } from "preact/hooks";
import type { Board } from "../engine/board/board.ts";
import type { Definition, Form, Reading, Sense } from "../engine/meanings/definition.ts";
import { ENGLISH } from "../engine/meanings/table-names.ts";
import { wiktionary } from "../engine/meanings/wiktionary.ts";
import { findPath } from "../engine/search/path.ts";
import { UNTRANSLATED } from "./attributes.ts";
import { Dialog } from "./dialog/dialog.tsx";
import { Icon } from "./icon.tsx";
import { Problem, Waiting } from "./notice.tsx";
import { useOwnClue } from "./own-clues.ts";
import { useServices, useSite, useTexts } from "./site.ts";
import { Tray } from "./tray/tray.tsx";
import { useMeanings } from "./use-meanings.ts";
import { speak, useVoice } from "./use-voice.ts";

interface MeaningProps {
  word: string;
  spellings?: readonly string[] | undefined;
  lang: string;
  /** The board to draw the word's path on. */
  board?: Board | undefined;
  turns?: number | undefined;
  onClose(): void;
}

/** A word's path at once, and its meanings as soon as they arrive. */
export function MeaningDialog({ word, spellings = [word], lang, board, turns, onClose }: MeaningProps) {
  const ownClue = useOwnClue({ word, spellings });
  const [texts, { reader, dictionaries }] = [useTexts("meaning"), useSite()];
  const { definition, problem, retry } = useDefinition(word, lang);
  const meanings = useMeanings(lang);
  const voice = useVoice(lang);
  const services = useServices();
  useEffect(() => services().noteLookUp({ lang, word, spellings }), [word, lang]);
  const readings = definition?.readings ?? meanings?.readings(word) ?? [];
  const senses = definition?.senses ?? [];
  const isTranslated = readings.some(({ translations }) => translations.length > 0);
  const hasMeaning = isTranslated || senses.length > 0 || Boolean(ownClue);
  const isOwnLanguage = lang === reader || dictionaries[lang]?.language?.code === reader;
  const { spelling = spellings[0] ?? word, lemma = definition?.lemma ?? spelling } = readings[0] ?? {};
  // In the reader's own language, senses say all that a reading without a picture would.
  const shown = readings.filter(
    (reading, at) => isTranslated || senses.length === 0 || reading.picture || (at === 0 && reading.lemma !== spelling),
  );
  const path = board && findPath(board, word);
  const title = (
    <span lang={lang} {...UNTRANSLATED}>
      {spellings.join(", ")}
    </span>
  );
  return (
    <Dialog title={title} onClose={onClose}>
      {board && path && <Tray board={board} path={path} word={word} turns={turns} />}
      <div class="meaning" aria-live="polite">
        {ownClue && (
          <p class="own-clue" lang="">
            {ownClue}
          </p>
        )}
        {shown.map((reading) => (
          <ReadingView key={JSON.stringify(reading)} reading={reading} lang={lang} />
        ))}
        {senses.map((sense) => (
          <SenseView key={sense.gloss} {...sense} />
        ))}
        {readings.length === 0 && lemma !== spelling && <BaseWord lemma={lemma} lang={lang} />}
        {isOwnLanguage && <p class="muted">{texts.ownLanguage}</p>}
        {definition && !isOwnLanguage && !hasMeaning && <p class="muted">{texts.noMeaning}</p>}
        {!definition && !isTranslated && (problem ? <Problem message={problem} onRetry={retry} /> : <Waiting />)}
      </div>
      <p class="row">
        <a class="button" href={wiktionary(reader, lemma)} target="_blank" rel="noreferrer">
          {texts.wiktionary}
        </a>
        {voice && (
          <button type="button" onClick={() => speak(spelling, voice)}>
            <Icon name="speak" />
            {texts.speak}
          </button>
        )}
      </p>
    </Dialog>
  );
}

function useDefinition(word: string, lang: string) {
  const services = useServices();
  const [outcome, setOutcome] = useState<{ definition?: Definition; problem?: string }>({});
  function ask(): void {
    setOutcome({});
    services()
      .callApi<Definition>("define", { word, lang })
      .then(
        (definition) => setOutcome({ definition }),
        (error: Error) => setOutcome({ problem: error.message }),
      );
  }
  useEffect(ask, [word, lang]);
  return { ...outcome, retry: ask };
}

function ReadingView({ reading, lang }: { reading: Reading; lang: string }) {
  const [texts, { reader }] = [useTexts("meaning"), useSite()];
  const { spelling, lemma, partOfSpeech, form, translations, article, picture } = reading;
  // An elided article runs into its noun: un’isola.
  const headword = article ? `${article} ${lemma}`.replace("’ ", "’") : lemma;
  return (
    <div class="reading">
      <div>
        <p>
          <b lang={lang} {...UNTRANSLATED}>
            {lemma === spelling ? headword : spelling}
          </b>{" "}
          <i class="muted">{texts.partsOfSpeech[partOfSpeech]}</i>
        </p>
        {lemma !== spelling && <BaseWord lemma={headword} form={form} lang={lang} />}
        {translations.length > 0 && (
          <p class="translations" lang={reader}>
            {translations.join(", ")}
          </p>
        )}
      </div>
      {picture && <span class="picture">{picture}</span>}
    </div>
  );
}

function BaseWord({ lemma, form = [], lang }: { lemma: string; form?: readonly Form[] | undefined; lang: string }) {
  const texts = useTexts("meaning");
  return (
    <p class="muted">
      {texts.baseWord}{" "}
      <b lang={lang} {...UNTRANSLATED}>
        {lemma}
      </b>
      {form.length > 0 && ` (${form.map((each) => texts.forms[each]).join(", ")})`}
    </p>
  );
}

function SenseView({ partOfSpeech, gloss }: Sense) {
  return (
    <p class="sense">
      <i class="muted">{useTexts("meaning").partsOfSpeech[partOfSpeech]}</i> <span lang={ENGLISH}>{gloss}</span>
    </p>
  );
}
