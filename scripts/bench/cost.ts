import { Budget } from "../../src/engine/search/budget.ts";
import { searchBelow } from "../../src/engine/search/method.ts";
import { makeQuery } from "../../src/engine/search/query.ts";
import { type Board, type Dictionary, Refusal } from "../../src/index.ts";

/** The work of a board's dearest search: the hint for the empty prefix finds every word, and then every first tile. */
export function costOf(board: Board, dictionary: Dictionary): Budget {
  const budget = new Budget(board);
  try {
    searchBelow(makeQuery(board, dictionary, {}), [], budget);
  } catch (error) {
    // A board that runs out shows as a share above 1.
    if (!(error instanceof Refusal)) throw error;
  }
  return budget;
}
