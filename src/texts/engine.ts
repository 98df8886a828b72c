import { de } from "./de/engine.ts";
import { type EngineTexts, en } from "./en/engine.ts";
import { es } from "./es/engine.ts";
import { fr } from "./fr/engine.ts";
import { it } from "./it/engine.ts";
import { nl } from "./nl/engine.ts";
import type { Reader } from "./readers.ts";

export const ENGINE_TEXTS: Readonly<Record<Reader, EngineTexts>> = { en, fr, es, de, it, nl };
