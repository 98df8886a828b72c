// Chooses how to search a board. Every method gives the same answer.
import { bitBoard, HALF } from "./bit-board.ts";
import { bitFrontiers } from "./bit-frontiers.ts";
import { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import type { Harvest } from "./harvest.ts";
import { ListFrontiers } from "./list-frontiers.ts";
import { searchPaths } from "./path-search.ts";
import type { Query } from "./query.ts";

/** Past this, so many paths spell each prefix that frontiers are faster. Dice average 0.07; five letters give 0.2. */
const MOST_REPETITION_FOR_PATHS = 0.15;

/** Puts every valid word in the harvest. */
export function searchAll(query: Query, harvest: Harvest, budget = new Budget(query.board)): void {
  const fitsBits = bitBoard.load(query.board, query.dictionary.alphabet);
  const suitsPaths = fitsBits && !query.distinct && bitBoard.repetition <= MOST_REPETITION_FOR_PATHS;
  if (!(suitsPaths && searchPaths(query, harvest))) frontierSearch(query, fitsBits, budget).harvest(harvest);
}

export function searchBelow(query: Query, prefix: readonly number[], budget = new Budget(query.board)): Outlook {
  return frontierSearch(query, bitBoard.load(query.board, query.dictionary.alphabet), budget).lookAhead(prefix);
}

function frontierSearch(query: Query, fitsBits: boolean, budget: Budget): FrontierSearch {
  return fitsBits && bitBoard.spots <= HALF ? bitFrontiers(query, budget) : new ListFrontiers(query, budget);
}
