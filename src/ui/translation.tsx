import { useEffect, useState } from "preact/hooks";
import type { Definition, Reading } from "../engine/meanings/definition.ts";
import { lowerCase } from "../languages/fold.ts";
import { useOwnClue } from "./own-clues.ts";
import { useSite } from "./site.ts";
import { useMeanings } from "./use-meanings.ts";

interface TranslationProps {
  /** As tiles spell it. */
  word: string;
  lang: string;
  /** The word as it was typed. If that is one of its spellings, the translation is that spelling's. */
  spelling?: string | undefined;
  /** The spellings that are shown beside it, if all are. Each gets its translation: mais, maïs is "but, corn". */
  spellings?: readonly string[] | undefined;
}

/** A word's first translation. It shows nothing in the reader's own language, or while there is none to show. */
export function Translation(props: TranslationProps) {
  return <FirstTranslations {...props} readings={useMeanings(props.lang)?.readings(props.word)} />;
}

/** For the one word that a page is about. Until the whole pair has come, it asks the API, which is quicker. */
export function PromptTranslation(props: TranslationProps) {
  const { word, lang } = props;
  const { dictionaries, services } = useSite();
  const meanings = useMeanings(lang);
  const [asked, setAsked] = useState<{ lang: string; definition: Definition } | undefined>(undefined);
  useEffect(() => {
    if (meanings || !dictionaries[lang]?.into) return;
    let isCurrent = true;
    const show = (definition: Definition) => isCurrent && setAsked({ lang, definition });
    services?.callApi<Definition>("define", { word, lang }).then(show, () => undefined);
    return () => {
      isCurrent = false;
    };
  }, [word, lang]);
  const answer = asked?.lang === lang && asked.definition.word === word ? asked.definition : undefined;
  return <FirstTranslations {...props} readings={meanings?.readings(word) ?? answer?.readings} />;
}

/** For a list, which calls `useMeanings` once for all its words. */
export function FirstTranslations(props: TranslationProps & { readings: readonly Reading[] | undefined }) {
  const { lang, spelling = "", spellings = [], readings = [] } = props;
  const { reader, dictionaries } = useSite();
  const ownClue = useOwnClue({ word: props.word, spellings: props.spellings ?? (spelling ? [spelling] : undefined) });
  if (ownClue) return <span class="translation">{ownClue}</span>;
  const into = dictionaries[lang]?.into;
  const translated = readings.filter(({ translations }) => translations.length > 0);
  const spelled = (text: string) => readings.find((reading) => reading.spelling === text) ?? [];
  const candidates = [
    [spelled(spelling), spelled(lowerCase(spelling))].flat().slice(0, 1),
    spellings.flatMap(spelled),
    translated.slice(0, 1),
  ];
  const shown = candidates.find(({ length }) => length > 0) ?? [];
  const text = [...new Set(shown.flatMap(({ translations }) => translations[0] ?? []))].join(", ");
  if (!into || !text) return null;
  return (
    <span class="translation" lang={into}>
      {text}
      {into !== reader && <small> ({into})</small>}
    </span>
  );
}
