import { useEffect, useState } from "preact/hooks";
import { commonReadings, readingsMeant, readingsSpelled } from "../engine/meanings/choose-reading.ts";
import type { Definition, Reading } from "../engine/meanings/definition.ts";
import { useOwnClue } from "./own-clues.ts";
import { useSite } from "./site.ts";
import { useMeanings } from "./use-meanings.ts";

/** Of one spelling: été is "summer; be". */
const MAX_READINGS = 2;

interface TranslationProps {
  /** As tiles spell it. */
  word: string;
  lang: string;
  /** The spelling that is meant, if one is. */
  spelling?: string | undefined;
  /** The spellings that are shown beside it, if all are. Each gets its translation: mais, maïs is "but, corn". */
  spellings?: readonly string[] | undefined;
}

/** A word's first translation, and that of a second common reading. It shows nothing in the reader's own language, or while there is none to show. */
export function Translation(props: TranslationProps) {
  return <FirstTranslations {...props} readings={useMeanings(props.lang)?.readings(props.word)} />;
}

/**
 * For the one word that a page is about, whose `spelling` is what the player typed, mostly without its accents. Until
 * the whole pair has come, it asks the API, which is quicker.
 */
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
  return <FirstTranslations {...props} isTyped readings={meanings?.readings(word) ?? answer?.readings} />;
}

interface FirstTranslationsProps extends TranslationProps {
  readings: readonly Reading[] | undefined;
  isTyped?: boolean;
}

/** For a list, which calls `useMeanings` once for all its words. */
export function FirstTranslations(props: FirstTranslationsProps) {
  const { word, lang, spelling, spellings } = props;
  const into = useSite().dictionaries[lang]?.into;
  const ownClue = useOwnClue({ word, spellings: spellings ?? (spelling ? [spelling] : undefined) });
  if (ownClue) return <span class="translation">{ownClue}</span>;
  const texts = readingsShown(props).map((readings) => {
    const firsts = new Set(commonReadings(readings).map(({ translations }) => translations[0]));
    return [...firsts].slice(0, MAX_READINGS).join("; ");
  });
  const text = [...new Set(texts)].filter(Boolean).join(", ");
  if (!into || !text) return null;
  return (
    <span class="translation" lang={into}>
      {text}
    </span>
  );
}

/** For each spelling that the page shows. What was typed is shown alone if the word is spelled so. */
function readingsShown({ word, spelling = "", spellings = [], readings = [], isTyped }: FirstTranslationsProps) {
  const isAlone = spellings.length === 0 || (isTyped ? spellings.includes(spelling) : spelling !== "");
  if (!isAlone) return spellings.map((each) => readings.filter((reading) => reading.spelling === each));
  return [isTyped ? readingsMeant(readings, word, spelling) : readingsSpelled(readings, spelling)];
}
