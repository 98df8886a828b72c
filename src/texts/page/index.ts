import type { Reader } from "../readers.ts";
import { de } from "./de.ts";
import { en, type PageTexts } from "./en.ts";
import { es } from "./es.ts";
import { fr } from "./fr.ts";
import { it } from "./it.ts";
import { nl } from "./nl.ts";

export const PAGE_TEXTS: Readonly<Record<Reader, PageTexts>> = { en, fr, es, de, it, nl };
