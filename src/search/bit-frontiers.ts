// The frontier search (see frontier-search.ts) for boards of up to 64 spots. A set of spots is a low and a high half.
import { CHILDREN, EDGE_SIZE, END_OF_WORD, follow, MASK, ROOT, SKIPPED } from "../lexicon/automaton.ts";
import { type BitBoard, bitBoard, firstBit, highBit, lowBit, MAX_BIT_SPOTS } from "./bit-board.ts";
import type { Budget } from "./budget.ts";
import type { FrontierSearch, Outlook } from "./frontier-search.ts";
import { Harvest } from "./harvest.ts";
import type { Query } from "./query.ts";
import { Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

/** Starts a search of the board in `bitBoard`. It replaces the one before. */
export const bitFrontiers = createBitFrontiers(bitBoard);

// A closure, for the reason given in path-search.ts.
function createBitFrontiers(board: BitBoard): (query: Query, budget: Budget) => FrontierSearch {
  const { symbol, cell, endsTile, afterLow, afterHigh, showingLow, showingHigh, shown } = board;
  /** After this many dead ends in one word, `Trail` takes it over, which is slower by the step but prunes more. */
  const PATIENCE = 500;

  // By spot: the symbols that may follow it, and the spots that may come before it.
  const symbolsAfter = new Int32Array(MAX_BIT_SPOTS);
  const beforeLow = new Int32Array(MAX_BIT_SPOTS);
  const beforeHigh = new Int32Array(MAX_BIT_SPOTS);
  // By depth: the prefix's letters and frontiers.
  const letters = new Int32Array(MAX_BIT_SPOTS);
  const frontierLow = new Int32Array(MAX_BIT_SPOTS);
  const frontierHigh = new Int32Array(MAX_BIT_SPOTS);
  /** By symbol: how many more times the word may use it. */
  const left = new Int32Array(shown.length);
  /** The spots that follow the latest frontier to be spread. */
  const reach = new Int32Array(2);

  let query: Query;
  let budget: Budget;
  let harvest: Harvest;
  let trail: Trail | undefined;
  let automaton: Int32Array;
  /** The search unwinds once the harvest has this many words. */
  let enough = 0;
  let endsLow = 0;
  let endsHigh = 0;
  let patience = 0;

  function link(): void {
    endsLow = endsHigh = 0;
    for (let spot = 0; spot < board.spots; spot++) {
      beforeLow[spot] = beforeHigh[spot] = 0;
      left[symbol[spot]!] = query.distinct ? 1 : shown[symbol[spot]!]!;
    }
    for (let spot = 0; spot < board.spots; spot++) {
      const low = lowBit(spot);
      const high = highBit(spot);
      let symbols = 0;
      for (let bits = afterLow[spot]!; bits !== 0; bits &= bits - 1) symbols |= linkTo(firstBit(bits), low, high);
      for (let bits = afterHigh[spot]!; bits !== 0; bits &= bits - 1) symbols |= linkTo(32 + firstBit(bits), low, high);
      symbolsAfter[spot] = symbols & (END_OF_WORD - 1);
      endsLow |= low & -endsTile[spot]!;
      endsHigh |= high & -endsTile[spot]!;
    }
  }

  function linkTo(spot: number, fromLow: number, fromHigh: number): number {
    beforeLow[spot]! |= fromLow;
    beforeHigh[spot]! |= fromHigh;
    return 1 << symbol[spot]!;
  }

  /** Sets `reach` to the spots that follow a frontier, and returns their symbols. */
  function spread(low: number, high: number): number {
    let symbols = 0;
    let reachLow = 0;
    let reachHigh = 0;
    for (let bits = low; bits !== 0; bits &= bits - 1) {
      const spot = firstBit(bits);
      symbols |= symbolsAfter[spot]!;
      reachLow |= afterLow[spot]!;
      reachHigh |= afterHigh[spot]!;
    }
    for (let bits = high; bits !== 0; bits &= bits - 1) {
      const spot = 32 + firstBit(bits);
      symbols |= symbolsAfter[spot]!;
      reachLow |= afterLow[spot]!;
      reachHigh |= afterHigh[spot]!;
    }
    reach[0] = reachLow;
    reach[1] = reachHigh;
    return symbols;
  }

  /** Sets `reach` to the spots at which a word can start, and returns their symbols. */
  function spreadFromNothing(): number {
    reach[0] = board.cells >= 32 ? -1 : (1 << board.cells) - 1;
    reach[1] = board.cells > 32 ? -1 >>> (64 - board.cells) : 0;
    let symbols = 0;
    for (let spot = 0; spot < board.cells; spot++) symbols |= 1 << symbol[spot]!;
    return symbols & (END_OF_WORD - 1);
  }

  /**
   * Harvests the words that go on from a node with one of `symbols`, on a spot in `reach`. `spent` has the symbols
   * that the prefix uses, and END_OF_WORD once it repeats one.
   */
  function descend(edge: number, rank: number, depth: number, symbols: number, spent: number): void {
    const reachLow = reach[0]!;
    const reachHigh = reach[1]!;
    const children = automaton[edge + CHILDREN]!;
    for (let rest = symbols; rest !== 0 && harvest.count < enough; rest &= rest - 1) {
      const letter = firstBit(rest);
      if (left[letter] === 0) continue;
      const child = children + letter * EDGE_SIZE;
      const childRank = rank + automaton[child + SKIPPED]!;
      const mask = automaton[child + MASK]!;
      const low = reachLow & showingLow[letter]!;
      const high = reachHigh & showingHigh[letter]!;
      const nowSpent = spend(spent, letter);
      stand(depth, letter, low, high);

      if (mask & END_OF_WORD && isValid(childRank, depth, nowSpent)) harvest.add(childRank, letters, depth + 1);
      const onward = mask === END_OF_WORD ? 0 : mask & spread(low, high);
      if (onward === 0) continue;
      left[letter]!--;
      descend(child, childRank, depth + 1, onward, nowSpent);
      left[letter]!++;
    }
  }

  const spend = (spent: number, letter: number) => spent | (1 << letter) | (-((spent >> letter) & 1) & END_OF_WORD);

  function stand(depth: number, letter: number, low: number, high: number): void {
    budget.step(1);
    letters[depth] = letter;
    frontierLow[depth] = low;
    frontierHigh[depth] = high;
  }

  /** Whether the dictionary word whose last letter is at `depth` counts and has a path. */
  function isValid(rank: number, depth: number, spent: number): boolean {
    const low = frontierLow[depth]! & endsLow;
    const high = frontierHigh[depth]! & endsHigh;
    if ((low | high) === 0 || !harvest.admits(rank, depth + 1)) return false;
    if ((spent & END_OF_WORD) === 0) return true;
    patience = PATIENCE;
    const found = reachesStart(depth, low, high, 0, 0);
    budget.retreat(PATIENCE - patience);
    return found || (patience <= 0 && hasCarefulPath(depth));
  }

  /** Whether a path of unused spots leads back from one of these choices through the earlier frontiers. */
  function reachesStart(depth: number, choicesLow: number, choicesHigh: number, usedLow: number, usedHigh: number) {
    if (depth === 0) return true;
    let low = choicesLow;
    let high = choicesHigh;
    while ((low | high) !== 0 && patience > 0) {
      const moveLow = low & -low;
      const moveHigh = low === 0 ? high & -high : 0;
      const spot = low === 0 ? 32 + firstBit(high) : firstBit(low);
      const nextLow = beforeLow[spot]! & frontierLow[depth - 1]! & ~usedLow;
      const nextHigh = beforeHigh[spot]! & frontierHigh[depth - 1]! & ~usedHigh;
      const isOpen = (nextLow | nextHigh) !== 0;
      if (isOpen && reachesStart(depth - 1, nextLow, nextHigh, usedLow | moveLow, usedHigh | moveHigh)) return true;
      low ^= moveLow;
      high ^= moveHigh;
      patience--;
    }
    return false;
  }

  function hasCarefulPath(last: number): boolean {
    trail ??= new Trail(new Spots(query.board, query.dictionary.alphabet), budget);
    const { spots } = trail;
    trail.clear();
    for (let depth = 0; depth <= last; depth++) {
      const frontier = spotsIn(frontierLow[depth]!, frontierHigh[depth]!);
      trail.push(frontier.map((spot) => spots.spotOf(cell[spot]!, spot >= board.cells)));
    }
    return trail.findPath() !== undefined;
  }

  function lookAhead(prefix: readonly number[]): Outlook {
    const outlook: Outlook = { isWord: false, branches: [] };
    const depth = prefix.length;
    let [edge, rank, spent, symbols] = [ROOT, 0, 0, spreadFromNothing()];
    for (let at = 0; at < depth; at++) {
      const letter = prefix[at]!;
      edge = (symbols >> letter) & 1 && left[letter]!-- > 0 ? follow(automaton, edge, letter) : -1;
      if (edge < 0) return outlook;
      rank += automaton[edge + SKIPPED]!;
      spent = spend(spent, letter);
      stand(at, letter, reach[0]! & showingLow[letter]!, reach[1]! & showingHigh[letter]!);
      symbols = spread(frontierLow[at]!, frontierHigh[at]!);
    }

    harvest = new Harvest(query);
    const mask = automaton[edge + MASK]!;
    const reachLow = reach[0]!;
    const reachHigh = reach[1]!;
    const countThrough = (letter: number, low: number, high: number, limit: number) => {
      harvest.count = 0;
      enough = limit;
      reach[0] = low;
      reach[1] = high;
      descend(edge, rank, depth, 1 << letter, spent);
      return harvest.count;
    };
    outlook.isWord = (mask & END_OF_WORD) !== 0 && isValid(rank, depth - 1, spent);
    for (let rest = mask & symbols; rest !== 0; rest &= rest - 1) {
      const letter = firstBit(rest);
      const words = countThrough(letter, reachLow, reachHigh, query.dictionary.size);
      if (words === 0) continue;
      const spots = spotsIn(reachLow & showingLow[letter]!, reachHigh & showingHigh[letter]!);
      const cells: number[] = [];
      for (const spot of spots) {
        if (spots.length === 1 || countThrough(letter, lowBit(spot), highBit(spot), 1) > 0) cells.push(cell[spot]!);
      }
      outlook.branches.push({ letter, words, cells });
    }
    return outlook;
  }

  const search: FrontierSearch = {
    lookAhead,
    harvest(into) {
      harvest = into;
      enough = query.dictionary.size;
      descend(ROOT, 0, 0, automaton[ROOT + MASK]! & spreadFromNothing(), 0);
    },
  };

  return (nextQuery, nextBudget) => {
    query = nextQuery;
    budget = nextBudget;
    automaton = query.dictionary.automaton;
    trail = undefined;
    link();
    return search;
  };
}

function spotsIn(low: number, high: number): number[] {
  const spots: number[] = [];
  for (let bits = low; bits !== 0; bits &= bits - 1) spots.push(firstBit(bits));
  for (let bits = high; bits !== 0; bits &= bits - 1) spots.push(32 + firstBit(bits));
  return spots;
}
