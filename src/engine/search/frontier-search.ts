import type { Harvest } from "./harvest.ts";

/** A letter that follows a prefix in some valid word. */
export interface Branch {
  /** Its number in the alphabet. */
  readonly letter: number;
  readonly words: number;
  readonly cells: number[];
}

/** What lies below a prefix. */
export interface Outlook {
  isWord: boolean;
  readonly branches: Branch[];
}

/**
 * A frontier search walks the automaton, not the board. For the prefix that it stands on it carries the frontier:
 * every spot at which a walk that spells the prefix can end. Each prefix is visited once, however many walks spell
 * it, so the work is polynomial and words come out without repeats. A wild tile is in the frontier of every letter.
 *
 * A walk may use a tile twice. So a word with a repeated letter is then confirmed by backtracking through the
 * frontiers, which is the only exponential part. Under the distinct-letter rule there is nothing to confirm, since
 * different letters lie on different tiles: that search keeps no set of used tiles and never backtracks,
 * unless the board has a wild tile.
 *
 * `bit-frontiers.ts` holds frontiers as bits, for small boards; `list-frontiers.ts` as lists, for any board.
 */
export interface FrontierSearch {
  harvest(harvest: Harvest): void;
  /** Searches only below the prefix, which is given as its letters' numbers. */
  lookAhead(prefix: readonly number[]): Outlook;
}
