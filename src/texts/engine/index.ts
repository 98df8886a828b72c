import type { Reader } from "../readers.ts";
import { de } from "./de.ts";
import { type EngineTexts, en } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { it } from "./it.ts";
import { nl } from "./nl.ts";

export const ENGINE_TEXTS: Readonly<Record<Reader, EngineTexts>> = { en, fr, es, de, it, nl };
