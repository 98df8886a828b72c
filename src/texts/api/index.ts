import type { EngineTexts } from "../engine/en.ts";
import { ENGINE_TEXTS } from "../engine/index.ts";
import type { Reader } from "../readers.ts";
import { de } from "./de.ts";
import { type ApiTexts, en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { it } from "./it.ts";
import { nl } from "./nl.ts";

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
