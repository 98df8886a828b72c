import { Refusal } from "../refusal.ts";
import { LANGUAGES } from "./all.generated.ts";
import type { Language } from "./language.ts";

export { LANGUAGES };

export const DEFAULT_LANG = "en";

export function findLanguage(code: string): Language | undefined {
  return LANGUAGES.find((language) => language.code === code);
}

export function requireLanguage(code: string): Language {
  const language = findLanguage(code);
  if (language) return language;
  const known = LANGUAGES.map((each) => each.code).join(", ");
  throw new Refusal("unknown-language", (texts) => texts.unknownLanguage({ lang: code, known }));
}
