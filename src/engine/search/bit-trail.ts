// `Trail` for frontiers held as bits: a prefix's frontiers, and the search for a path through them.
import { firstBit } from "../lexicon/automaton.ts";
import { type BitBoard, HALF, spotsIn } from "./bit-board.ts";
import type { Budget } from "./budget.ts";
import type { Query } from "./query.ts";
import { Spots } from "./spots.ts";
import { Trail } from "./trail.ts";

/** A closure, for the reason given in path-search.ts. */
export function createBitTrail(board: BitBoard) {
  /** After this many dead ends in one word, `Trail` takes it over, which is slower by the step but prunes more. */
  const PATIENCE = 10_000;
  const { afterLow: after } = board;

  /** By spot: the spots that may come before it. */
  const before = new Int32Array(HALF);
  // By depth.
  const frontiers = new Int32Array(HALF);
  const untried = new Int32Array(HALF);

  function prepare(): void {
    for (let spot = 0; spot < board.spots; spot++) before[spot] = after[spot]!;
    // Touching is mutual, except that a two-letter tile is entered at its first spot and left from its second.
    for (let second = board.cells; second < board.spots; second++) {
      const first = board.cell[second]!;
      before[first] = after[second]!;
      before[second] = 1 << first;
    }
    for (let second = board.cells; second < board.spots; second++) {
      const swap = (1 << board.cell[second]!) | (1 << second);
      for (let rest = after[second]!; rest !== 0; rest &= rest - 1) before[firstBit(rest)]! ^= swap;
    }
  }

  /** Backtracks from one of `ends`, for the letter at `last`, through the earlier frontiers. */
  function hasPath(last: number, ends: number, query: Query, budget: Budget): boolean {
    let depth = last;
    let choices = ends;
    let used = 0;
    let retreats = 0;
    while (depth > 0 || choices === 0) {
      if (choices !== 0) {
        const move = choices & -choices;
        untried[depth--] = choices;
        used |= move;
        choices = before[31 ^ Math.clz32(move)]! & frontiers[depth]! & ~used;
      } else {
        if (++depth > last || ++retreats === PATIENCE) break;
        choices = untried[depth]!;
        used ^= choices & -choices;
        choices &= choices - 1;
      }
    }
    budget.retreat(retreats);
    return depth === 0 || (retreats === PATIENCE && hasCarefulPath(last, query, budget));
  }

  function hasCarefulPath(last: number, query: Query, budget: Budget): boolean {
    const spots = new Spots(query.board, query.dictionary.alphabet);
    const trail = new Trail(spots, budget);
    for (const frontier of frontiers.subarray(0, last + 1)) {
      trail.push(spotsIn(frontier).map((spot) => spots.spotOf(board.cell[spot]!, spot >= board.cells)));
    }
    return trail.findPath() !== undefined;
  }

  return { frontiers, prepare, hasPath };
}
