// The frontier search (see frontier-search.ts) for boards of up to 32 spots, where a set of spots is one number.
import * as layout from "../lexicon/automaton.ts";
import { type BitBoard, bitBoard, firstBit, HALF, spotsIn } from "./bit-board.ts";
import { createBitTrail } from "./bit-trail.ts";
import type { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import { Harvest } from "./harvest.ts";
import type { Query } from "./query.ts";

/** Starts a search of the board in `bitBoard`. It replaces the one before. */
export const bitFrontiers = createBitFrontiers(bitBoard);

/** A closure, for the reason given in path-search.ts. */
function createBitFrontiers(board: BitBoard): (query: Query, budget: Budget) => FrontierSearch {
  const { CHILDREN, EDGE_SIZE, END_OF_WORD, MASK, ROOT, SKIPPED } = layout;
  const { symbol, afterLow: after, showingLow: showing, shown } = board;
  const { frontiers, prepare: prepareTrail, hasPath } = createBitTrail(board);
  /** Joins the symbols in `doubts` once one of them comes again. */
  const MAY_REUSE_BIT = 28;

  /** By depth: the prefix's letters. */
  const letters = new Int32Array(HALF);
  /** By depth: the spots that the letters before it certainly use, because their frontiers have no other. */
  const taken = new Int32Array(HALF + 1);
  /** By symbol: how many more times the word may use it. */
  const left = new Int32Array(shown.length);
  /** For each byte of a set of spots, and each value of it: their symbols. */
  const symbolsByByte = new Int32Array(4 * 256);
  /** The board's width, and sets of its spots. */
  const shape = { columns: 0, cells: 0, hasLeft: 0, hasRight: 0, firstOfTwo: 0, inLongTile: 0, assumed: 0 };

  let query: Query;
  let budget: Budget;
  let harvest: Harvest;
  /** The search stops once the harvest has this many words. */
  let enough = 0;

  function prepare(): void {
    const { columns } = query.board;
    const cells = (-1 >>> (HALF - board.cells)) | 0;
    let firstColumn = 0;
    let firstOfTwo = 0;
    for (let cell = 0; cell < board.cells; cell += columns) firstColumn |= 1 << cell;
    for (let second = board.cells; second < board.spots; second++) firstOfTwo |= 1 << board.cell[second]!;
    shape.columns = columns;
    shape.cells = cells;
    shape.hasLeft = cells & ~firstColumn;
    shape.hasRight = shape.hasLeft >>> 1;
    shape.firstOfTwo = firstOfTwo;
    shape.inLongTile = firstOfTwo | ~cells;
    // With every letter allowed once no doubt ever comes again, so the distinct-letter search never backtracks.
    for (let each = 0; each < left.length; each++) left[each] = query.distinct ? 1 : shown[each]!;
    prepareTrail();
  }

  /** Without the tables, every symbol on the board counts as within reach. A small search is faster that way. */
  function prepareSymbols(withTables: boolean): void {
    shape.assumed = 0;
    for (let spot = 0; spot < board.spots; spot++) {
      if (withTables) extendTable((spot >> 3) << 8, 1 << (spot & 7), 1 << symbol[spot]!);
      else shape.assumed |= 1 << symbol[spot]!;
    }
  }

  function extendTable(table: number, half: number, symbols: number): void {
    for (let from = table; from < table + half; from++) symbolsByByte[from + half] = symbolsByByte[from]! | symbols;
  }

  const symbolsOf = (spots: number) =>
    shape.assumed ||
    symbolsByByte[spots & 255]! |
      symbolsByByte[256 | ((spots >> 8) & 255)]! |
      symbolsByByte[512 | ((spots >> 16) & 255)]! |
      symbolsByByte[768 | (spots >>> 24)]!;

  /** The spots that follow a frontier: all of it shifted a cell sideways, and then a row up and down. */
  function spread(frontier: number): number {
    if (frontier & shape.inLongTile) return spreadSpotBySpot(frontier);
    const beside = ((frontier << 1) & shape.hasLeft) | ((frontier >>> 1) & shape.hasRight);
    const row = beside | frontier;
    return (beside | (row << shape.columns) | (row >>> shape.columns)) & shape.cells;
  }

  function spreadSpotBySpot(frontier: number): number {
    let reach = 0;
    for (let rest = frontier; rest !== 0; rest &= rest - 1) reach |= after[firstBit(rest)]!;
    return reach;
  }

  /** Adds a letter and its frontier to the prefix. `doubts` has the prefix's symbols whose spot is not certain. */
  function enter(depth: number, letter: number, frontier: number, doubts: number): number {
    const others = frontier & (frontier - 1);
    const ifSeveral = (others | -others) >> 31;
    letters[depth] = letter;
    frontiers[depth] = frontier;
    taken[depth + 1] = taken[depth]! | (frontier & ~ifSeveral);
    return doubts | ((1 << letter) & ifSeveral) | (((doubts >> letter) & 1) << MAY_REUSE_BIT);
  }

  function isOnBoard(depth: number, doubts: number): boolean {
    const ends = frontiers[depth]! & ~shape.firstOfTwo;
    return doubts >> MAY_REUSE_BIT ? hasPath(depth, ends, query, budget) : ends !== 0;
  }

  /** Harvests the words that go on from a node with one of `symbols`, on a spot in `reach`. True once it has enough. */
  function descend(edge: number, rank: number, depth: number, symbols: number, reach: number, doubts: number): boolean {
    const { automaton } = query.dictionary;
    const children = automaton[edge + CHILDREN]!;
    budget.step(1);
    for (let rest = symbols; rest !== 0; rest &= rest - 1) {
      const letter = firstBit(rest);
      const frontier = reach & showing[letter]!;
      if (frontier === 0 || left[letter] === 0) continue;
      const child = children + letter * EDGE_SIZE;
      const childRank = rank + automaton[child + SKIPPED]!;
      const mask = automaton[child + MASK]!;
      const childDoubts = enter(depth, letter, frontier, doubts);
      const childReach = spread(frontier) & ~taken[depth + 1]!;
      const onward = mask & symbolsOf(childReach);

      if (mask & END_OF_WORD && harvest.admits(childRank, depth + 1)) {
        if (isOnBoard(depth, childDoubts)) {
          harvest.addLetters(childRank, depth + 1, letters);
          if (harvest.count === enough) return true;
        } else if ((frontier & shape.firstOfTwo) === 0) {
          // What has no path is the prefix of nothing that has one.
          continue;
        }
      }
      if (onward === 0) continue;
      left[letter]!--;
      const isDone = descend(child, childRank, depth + 1, onward, childReach, childDoubts);
      left[letter]!++;
      if (isDone) return true;
    }
    return false;
  }

  function lookAhead(prefix: readonly number[]): Outlook {
    const { automaton, size } = query.dictionary;
    prepareSymbols(prefix.length === 0);
    const outlook: Outlook = { isWord: false, branches: [] };
    const depth = prefix.length;
    let edge: number = ROOT;
    let rank = 0;
    let doubts = 0;
    let reach = shape.cells;
    for (let at = 0; at < depth; at++) {
      const letter = prefix[at]!;
      const frontier = reach & showing[letter]!;
      if (frontier === 0 || left[letter]!-- === 0 || ((automaton[edge + MASK]! >> letter) & 1) === 0) return outlook;
      edge = automaton[edge + CHILDREN]! + letter * EDGE_SIZE;
      rank += automaton[edge + SKIPPED]!;
      doubts = enter(at, letter, frontier, doubts);
      reach = spread(frontier) & ~taken[at + 1]!;
    }

    harvest = new Harvest(query);
    const countThrough = (letter: number, spots: number, limit: number) => {
      harvest.count = 0;
      enough = limit;
      descend(edge, rank, depth, 1 << letter, spots, doubts);
      return harvest.count;
    };
    const mask = automaton[edge + MASK]!;
    outlook.isWord = (mask & END_OF_WORD) !== 0 && harvest.admits(rank, depth) && isOnBoard(depth - 1, doubts);
    for (let rest = mask & symbolsOf(reach); rest !== 0; rest &= rest - 1) {
      const letter = firstBit(rest);
      const words = reach & showing[letter]! ? countThrough(letter, reach, size) : 0;
      if (words === 0) continue;
      let spots = spotsIn(reach & showing[letter]!);
      if (spots.length > 1) spots = spots.filter((spot) => countThrough(letter, 1 << spot, 1) > 0);
      outlook.branches.push({ letter, words, cells: spots.map((spot) => board.cell[spot]!) });
    }
    return outlook;
  }

  const search: FrontierSearch = {
    lookAhead,
    harvest(into) {
      const { automaton, size } = query.dictionary;
      harvest = into;
      enough = size;
      prepareSymbols(true);
      descend(ROOT, 0, 0, automaton[ROOT + MASK]! & symbolsOf(shape.cells), shape.cells, 0);
    },
  };

  return (nextQuery, nextBudget) => {
    query = nextQuery;
    budget = nextBudget;
    prepare();
    return search;
  };
}
