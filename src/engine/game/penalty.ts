import type { Verdict } from "../search/check.ts";
import { RULES, type RuleName } from "../search/rules.ts";

/** What a word is worth in a game. A real word on the board that is too short or repeats a letter costs nothing. */
export function pointsInGame({ points, reasons }: Verdict, rules: RuleName = "letters"): number {
  const isWrongGuess = reasons.includes("not-in-dictionary") || reasons.includes("not-on-board");
  return isWrongGuess ? RULES[rules].wrongGuess : points;
}
