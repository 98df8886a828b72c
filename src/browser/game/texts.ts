import { Refusal } from "../../refusal.ts";
import type { EngineTexts } from "../../texts/en/engine.ts";
import type { GameTexts } from "../../texts/en/game.ts";
import type { PageTexts } from "../../texts/en/page.ts";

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
