import { lettersOf } from "../../languages/fold.ts";
import type { FoundWord } from "./harvest.ts";
import { choose, requireCount } from "./query.ts";

export const ORDER_NAMES = ["alphabetical", "longest"] as const;
export type OrderName = (typeof ORDER_NAMES)[number];

export interface OrderOptions {
  /** Alphabetical by default. With `longest`, words of one length stay so. */
  order?: OrderName | undefined;
  /** List only the first words of that order. `count` and `points` stay those of all words. */
  limit?: number | undefined;
}

/** Takes words in alphabetical order, and gives those that the options ask for. */
export function arrange(words: FoundWord[], { order = "alphabetical", limit }: OrderOptions): FoundWord[] {
  const ordered = choose("order", order, ORDER_NAMES) === "longest" ? longestFirst(words) : words;
  return limit === undefined ? ordered : ordered.slice(0, requireCount("limit", limit));
}

function longestFirst(words: readonly FoundWord[]): FoundWord[] {
  const byLength: FoundWord[][] = [];
  for (const found of words) {
    const { length } = lettersOf(found.word);
    byLength[length] ??= [];
    byLength[length].push(found);
  }
  return byLength.reverse().flat();
}
