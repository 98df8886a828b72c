import { de } from "./de/page.ts";
import { en, type PageTexts } from "./en/page.ts";
import { es } from "./es/page.ts";
import { fr } from "./fr/page.ts";
import { it } from "./it/page.ts";
import { nl } from "./nl/page.ts";
import type { Reader } from "./readers.ts";

export const PAGE_TEXTS: Readonly<Record<Reader, PageTexts>> = { en, fr, es, de, it, nl };
