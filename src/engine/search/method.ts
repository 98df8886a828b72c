// Chooses how to search a board. Every method gives the same answer.
import { BitBoard, HALF } from "./bit-board.ts";
import { createBitFrontiers } from "./bit-frontiers.ts";
import { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import type { Harvest } from "./harvest.ts";
import { ListFrontiers } from "./list-frontiers.ts";
import { createPathSearch } from "./path-search.ts";
import type { Query } from "./query.ts";

/** Past this, so many paths spell each prefix that frontiers are faster. Dice average 0.07; five letters give 0.2. */
const MOST_REPETITION_FOR_PATHS = 0.15;

/** Owns the tables and queues of the searches of small boards, and uses them again for each board. */
class Searcher {
  readonly #board = new BitBoard();
  readonly #searchPaths = createPathSearch(this.#board);
  readonly #startBitFrontiers = createBitFrontiers(this.#board);

  searchAll(query: Query, harvest: Harvest, budget: Budget): void {
    const board = this.#board;
    const fitsBits = board.load(query.board, query.dictionary);
    const suitsPaths = fitsBits && !query.distinct && !board.wilds && board.repetition <= MOST_REPETITION_FOR_PATHS;
    if (suitsPaths && this.#searchPaths(query, harvest)) return;
    harvest.limitWildWords(budget);
    this.#frontiers(query, fitsBits, budget).harvest(harvest);
    harvest.sort();
  }

  searchBelow(query: Query, prefix: readonly number[], budget: Budget): Outlook {
    return this.#frontiers(query, this.#board.load(query.board, query.dictionary), budget).lookAhead(prefix);
  }

  #frontiers(query: Query, fitsBits: boolean, budget: Budget): FrontierSearch {
    const fitsOneNumber = fitsBits && this.#board.spots <= HALF;
    return fitsOneNumber ? this.#startBitFrontiers(query, budget) : new ListFrontiers(query, budget);
  }
}

/** Searches are synchronous, so one searcher serves them all. It is made when it is first needed. */
let searcher: Searcher | undefined;

/** Puts every valid word in the harvest, in alphabetical order. */
export function searchAll(query: Query, harvest: Harvest, budget = new Budget(query.board)): void {
  searcher ??= new Searcher();
  searcher.searchAll(query, harvest, budget);
}

export function searchBelow(query: Query, prefix: readonly number[], budget = new Budget(query.board)): Outlook {
  searcher ??= new Searcher();
  return searcher.searchBelow(query, prefix, budget);
}
