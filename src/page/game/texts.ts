import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/engine/en.ts";
import type { GameTexts } from "../../texts/game/en.ts";
import type { PageTexts } from "../../texts/page/en.ts";

export interface Texts {
  page: PageTexts;
  engine: EngineTexts;
  game: GameTexts;
}

/** A refusal in the reader's words. Anything else is a fault of ours, and is thrown on. */
export function explain(error: unknown, texts: Texts): string {
  if (!(error instanceof Refusal)) throw error;
  return error.code === "dictionary-unavailable" ? texts.page.unreachable : error.explain(texts.engine);
}

/** A score, or a text that holds one, with a real minus sign. */
export function withMinus(score: number | string): string {
  return `${score}`.replace(/-(?=\d)/, "−");
}

/** Such as `+5` or `−1`. */
export function signed(points: number): string {
  return points < 0 ? withMinus(points) : `+${points}`;
}
