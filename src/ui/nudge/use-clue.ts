import { useEffect, useState } from "preact/hooks";
import { clueFrom, type WordClue } from "../../engine/meanings/clue.ts";
import type { Definition } from "../../engine/meanings/definition.ts";
import { useSite } from "../site.ts";

export interface ShownClue extends WordClue {
  /** The clue's language, if that is not the page's. */
  clueLang?: string | undefined;
}

/** A sense is in English. */
export function shownClue(definition: Definition): ShownClue {
  const found = clueFrom(definition);
  const isTranslation = definition.translations.some((each) => each === found.clue);
  return { ...found, clueLang: isTranslation ? undefined : "en" };
}

/** The given clue, or else the word's own once the device or the server has told it. A nudge works without one. */
export function useClue(word: string, lang: string, given: ShownClue | undefined): ShownClue {
  const { services } = useSite();
  const [told, setTold] = useState<{ key: string; clue: ShownClue } | undefined>(undefined);
  const key = `${lang} ${word}`;
  useEffect(() => {
    if (given) return;
    let isCurrent = true;
    services?.callApi<Definition>("define", { word, lang }).then(
      (definition) => isCurrent && setTold({ key, clue: shownClue(definition) }),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [key, given === undefined]);
  return given ?? (told?.key === key ? told.clue : {});
}
