import { API_TEXTS } from "./api.generated.ts";
import type { ApiTexts } from "./en/api.ts";
import type { EngineTexts } from "./en/engine.ts";
import { ENGINE_TEXTS } from "./engine.generated.ts";
import { READERS, type Reader } from "./readers.ts";

/** Every cause that a request can be refused with. */
export type HttpTexts = EngineTexts & ApiTexts;

export const HTTP_TEXTS = Object.fromEntries(
  READERS.map((reader) => [reader, { ...ENGINE_TEXTS[reader], ...API_TEXTS[reader] }]),
) as Readonly<Record<Reader, HttpTexts>>;
