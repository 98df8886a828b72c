import { de } from "./de/api.ts";
import { type ApiTexts, en } from "./en/api.ts";
import type { EngineTexts } from "./en/engine.ts";
import { ENGINE_TEXTS } from "./engine.ts";
import { es } from "./es/api.ts";
import { fr } from "./fr/api.ts";
import { it } from "./it/api.ts";
import { nl } from "./nl/api.ts";
import type { Reader } from "./readers.ts";

/** Every cause that a request can be refused with. */
export type HttpTexts = EngineTexts & ApiTexts;

export const HTTP_TEXTS: Readonly<Record<Reader, HttpTexts>> = {
  en: { ...ENGINE_TEXTS.en, ...en },
  fr: { ...ENGINE_TEXTS.fr, ...fr },
  es: { ...ENGINE_TEXTS.es, ...es },
  de: { ...ENGINE_TEXTS.de, ...de },
  it: { ...ENGINE_TEXTS.it, ...it },
  nl: { ...ENGINE_TEXTS.nl, ...nl },
};
