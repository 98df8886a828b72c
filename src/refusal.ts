import { texts as en } from "./texts/generated/en/engine.ts";
import type { EngineTexts } from "./texts/generated/types.ts";

export type RefusalCode =
  | "bad-board"
  | "bad-parameter"
  | "unknown-language"
  | "no-board"
  | "too-large"
  | "too-hard"
  | "too-many-requests"
  | "dictionary-unavailable";

/** A page words each refusal for its reader, so its bundle sets this and is spared the English sentences. */
declare const IS_PAGE: true | undefined;

/** Input or work that the engine turns down. `message` is English; `explain` gives the cause in any language. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: RefusalCode,
    readonly explain: (texts: EngineTexts) => string,
  ) {
    super(typeof IS_PAGE === "undefined" ? explain(en) : code);
  }
}

/** The result of a job, or why the engine refused it. */
export function attempt<Result>(job: () => Result): Result | Refusal {
  try {
    return job();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}
