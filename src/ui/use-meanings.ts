import { useEffect, useState } from "preact/hooks";
import type { Meanings } from "../engine/meanings/meanings.ts";
import { useSite } from "./site.ts";

// By `lang`. Only effects write these, so on the server they stay empty.
const loading = new Map<string, Promise<Meanings>>();
const loaded = new Map<string, Meanings>();

/** What a language's words mean for this reader. Undefined until that has come, and if it does not or there is none. */
export function useMeanings(lang: string, { forPictures = false } = {}): Meanings | undefined {
  const { dictionaries, services, meanings } = useSite();
  const [, setArrived] = useState<Meanings | undefined>(undefined);
  useEffect(() => {
    // Words in the reader's own language have no translations, but they have pictures.
    if (!dictionaries[lang]?.[forPictures ? "language" : "into"] || !services) return;
    const load = loading.get(lang) ?? services.loadMeanings(lang);
    loading.set(lang, load);
    load.then(
      (arrived) => {
        loaded.set(lang, arrived);
        setArrived(arrived);
      },
      // The next word that is shown tries again.
      () => loading.delete(lang),
    );
  }, [lang, forPictures]);
  return meanings ?? loaded.get(lang);
}
