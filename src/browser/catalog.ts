// What the page says of its dictionaries. It is in the markup, so it is what this build's code was made for.
import type { Language } from "../languages/language.ts";

interface Listed {
  key: string;
  language?: Pick<Language, "code" | "alphabet" | "respell">;
}

const listed = (lang: string): Listed | undefined => JSON.parse(document.body.dataset.dictionaries ?? "{}")[lang];

export const dictionaryKey = (lang: string) => listed(lang)?.key;

/** How a built-in language folds letters, without loading its dice and credits. An operator's list has no rule. */
export const languageOf = (lang: string) => listed(lang)?.language;
