import { API_TEXTS } from "./generated/api.ts";
import { ENGINE_TEXTS } from "./generated/engine.ts";
import type { ApiTexts, EngineTexts } from "./generated/types.ts";
import { READERS, type Reader } from "./readers.ts";

/** Every cause that a request can be refused with. */
export type HttpTexts = EngineTexts & ApiTexts;

export const HTTP_TEXTS = Object.fromEntries(
  READERS.map((reader) => [reader, { ...ENGINE_TEXTS[reader], ...API_TEXTS[reader] }]),
) as Readonly<Record<Reader, HttpTexts>>;
