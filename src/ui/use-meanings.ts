import { useEffect, useState } from "preact/hooks";
import type { Meanings } from "../engine/meanings/meanings.ts";
import { type Services, useSite } from "./site.ts";

const FIRST_PAUSE_MS = 2_000;
const LONGEST_PAUSE_MS = 30_000;

// By `lang`. Only effects write these, so on the server they stay empty.
const loading = new Map<string, Promise<Meanings>>();
const loaded = new Map<string, Meanings>();

/** What a language's words mean for this reader. Undefined until that has come, and if there is none. */
export function useMeanings(lang: string, { forPictures = false } = {}): Meanings | undefined {
  const { dictionaries, services, meanings } = useSite();
  const [, setArrived] = useState<Meanings | undefined>(undefined);
  useEffect(() => {
    // Words in the reader's own language have no translations, but they have pictures.
    if (!dictionaries[lang]?.[forPictures ? "language" : "into"] || !services) return;
    let pause: ReturnType<typeof setTimeout> | undefined;
    let isShown = true;
    async function load(pauseMs = FIRST_PAUSE_MS): Promise<void> {
      clearTimeout(pause);
      const arrival = loading.get(lang) ?? (services as Services).loadMeanings(lang);
      loading.set(lang, arrival);
      try {
        loaded.set(lang, await arrival);
        setArrived(loaded.get(lang));
      } catch {
        loading.delete(lang);
        clearTimeout(pause);
        // A browser says when it is back online, but not when a server is.
        if (isShown) pause = setTimeout(load, pauseMs, Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
      }
    }
    const loadAfresh = () => void load();
    loadAfresh();
    addEventListener("online", loadAfresh);
    return () => {
      isShown = false;
      clearTimeout(pause);
      removeEventListener("online", loadAfresh);
    };
  }, [lang, forPictures]);
  return meanings ?? loaded.get(lang);
}
