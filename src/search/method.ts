// Chooses how to search a board. Every method gives the same answer.
import { bitBoard } from "./bit-board.ts";
import { bitFrontiers } from "./bit-frontiers.ts";
import { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import type { Harvest } from "./harvest.ts";
import { ListFrontiers } from "./list-frontiers.ts";
import { MAX_PATH_SPOTS, searchPaths } from "./path-search.ts";
import type { Query } from "./query.ts";

/** Past this many spots of a kind, on average, so many paths spell each prefix that frontiers are faster. */
const MOST_REPETITION_FOR_PATHS = 4.5;

/** Puts every valid word in the harvest. */
export function searchAll(query: Query, harvest: Harvest, budget = new Budget(query.board)): void {
  const fitsBits = bitBoard.load(query.board, query.dictionary.alphabet);
  const suitsPaths =
    fitsBits &&
    !query.distinct &&
    bitBoard.spots <= MAX_PATH_SPOTS &&
    bitBoard.repetition() <= MOST_REPETITION_FOR_PATHS;
  if (!(suitsPaths && searchPaths(query, harvest))) frontierSearch(query, fitsBits, budget).harvest(harvest);
}

export function searchBelow(query: Query, prefix: readonly number[], budget = new Budget(query.board)): Outlook {
  return frontierSearch(query, bitBoard.load(query.board, query.dictionary.alphabet), budget).lookAhead(prefix);
}

function frontierSearch(query: Query, fitsBits: boolean, budget: Budget): FrontierSearch {
  return fitsBits ? bitFrontiers(query, budget) : new ListFrontiers(query, budget);
}
