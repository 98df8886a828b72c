import { UNTRANSLATED } from "../../ui/attributes.ts";
import { useSite } from "../../ui/site.ts";

/** The attributes for the board's words, so that a screen reader says them in their language and nothing translates them. */
export function useAsWords(lang: string): object {
  return { lang: useSite().dictionaries[lang]?.language?.code, ...UNTRANSLATED };
}
