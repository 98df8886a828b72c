import { de } from "./de/game.ts";
import { en, type GameTexts } from "./en/game.ts";
import { es } from "./es/game.ts";
import { fr } from "./fr/game.ts";
import { it } from "./it/game.ts";
import { nl } from "./nl/game.ts";
import type { Reader } from "./readers.ts";

export const GAME_TEXTS: Readonly<Record<Reader, GameTexts>> = { en, fr, es, de, it, nl };
