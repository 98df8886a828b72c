import type { Reader } from "../readers.ts";
import { de } from "./de.ts";
import { en, type GameTexts } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { it } from "./it.ts";
import { nl } from "./nl.ts";

export const GAME_TEXTS: Readonly<Record<Reader, GameTexts>> = { en, fr, es, de, it, nl };
