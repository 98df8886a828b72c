import type { Budget } from "./budget.ts";
import { ANY_LETTER, type Spots } from "./spots.ts";

/** The most dead ends that plain backtracking meets before it starts to look ahead. */
const MOST_BLIND_RETREATS = 500_000;

/**
 * The frontiers of a prefix: for each of its letters, the spots at which a walk that spells it so far can stand. A
 * walk may cross itself; `findPath` looks for one that does not.
 */
export class Trail {
  readonly frontiers: (readonly number[])[] = [];
  /** For each 32 depths, a bit per depth at which a spot is in the frontier. */
  readonly #depthBits: Int32Array[] = [];
  readonly #used: Uint8Array;
  readonly #path: number[] = [];
  /** The sum of the frontiers' sizes. */
  #spotCount = 0;
  /**
   * How many more dead ends plain backtracking may meet before each step first asks `#hasRoom`. It starts at about the
   * cost of asking once, so that easy words never pay for it.
   */
  #blindRetreatsLeft = 0;

  constructor(
    private readonly spots: Spots,
    private readonly budget: Budget,
  ) {
    this.#used = new Uint8Array(spots.letters.length);
  }

  push(frontier: readonly number[]): void {
    this.#flip(this.frontiers.push(frontier) - 1, frontier);
    this.#spotCount += frontier.length;
  }

  pop(): void {
    const frontier = this.frontiers.pop()!;
    this.#flip(this.frontiers.length, frontier);
    this.#spotCount -= frontier.length;
  }

  clear(): void {
    while (this.frontiers.length > 0) this.pop();
  }

  /** Whether a walk spells the whole prefix and ends with a whole tile. */
  hasWalk(): boolean {
    return this.frontiers.at(-1)!.some((spot) => this.spots.endsTile(spot));
  }

  /** The spots of a walk that uses no tile twice, valid until the next call. It backtracks from the last letter. */
  findPath(): readonly number[] | undefined {
    const last = this.frontiers.length - 1;
    this.#blindRetreatsLeft = Math.min(2 * this.#spotCount, MOST_BLIND_RETREATS);
    this.#path.length = last + 1;
    const found = this.frontiers[last]!.some(
      (spot) => this.#used[spot] === 0 && this.spots.endsTile(spot) && this.#reachesStart(spot, last),
    );
    return found ? this.#path : undefined;
  }

  /** `findPath` for a path that will be shown: it takes a wild tile only if the word needs one. */
  findPlainestPath(): readonly number[] | undefined {
    const { wilds, letters } = this.spots;
    const plain = (spot: number) => letters[spot] !== ANY_LETTER;
    if (wilds.length === 0 || !this.frontiers.every((frontier) => frontier.some(plain))) return this.findPath();
    this.budget.step(wilds.length);
    for (const spot of wilds) this.#used[spot] = 1;
    const path = this.findPath();
    for (const spot of wilds) this.#used[spot] = 0;
    return path ?? this.findPath();
  }

  #flip(depth: number, frontier: readonly number[]): void {
    this.#depthBits[depth >> 5] ??= new Int32Array(this.#used.length);
    const bits = this.#depthBits[depth >> 5]!;
    for (const spot of frontier) bits[spot]! ^= 1 << depth;
  }

  #isOpen(spot: number, depth: number): boolean {
    return spot >= 0 && ((this.#depthBits[depth >> 5]![spot]! >> depth) & 1) === 1 && this.#used[spot] === 0;
  }

  #reachesStart(spot: number, depth: number): boolean {
    this.budget.step(1);
    this.#path[depth] = spot;
    if (depth === 0) return true;
    let found = false;
    this.#used[spot] = 1;
    let hasRoom = false;
    for (let side = 0; side < 8 && !found; side++) {
      const previous = this.spots.before(spot, side);
      if (!this.#isOpen(previous, depth - 1)) continue;
      if (this.#blindRetreatsLeft <= 0 && !hasRoom) {
        hasRoom = this.#hasRoom(spot, depth);
        if (!hasRoom) break;
      }
      found = this.#reachesStart(previous, depth - 1);
    }
    this.#used[spot] = 0;
    if (!found && this.#blindRetreatsLeft-- <= 0) this.budget.retreat(1);
    return found;
  }

  /**
   * Whether the free spots that lead here still show each earlier letter as often as the prefix has it. Wild
   * tiles make up for any letter.
   */
  #hasRoom(spot: number, depth: number): boolean {
    const { letters } = this.spots;
    const surplus = new Map<number, number>();
    const counted = new Set<number>();
    let spareWilds = 0;
    let level = new Set([spot]);
    for (let earlier = depth - 1; earlier >= 0; earlier--) {
      this.budget.retreat(3 * level.size);
      const previous = new Set<number>();
      for (const from of level) {
        for (let side = 0; side < 8; side++) {
          const candidate = this.spots.before(from, side);
          if (this.#isOpen(candidate, earlier)) previous.add(candidate);
        }
      }
      // A level of wild tiles alone has no letter, and takes one of them.
      let letter = ANY_LETTER;
      let spare = 0;
      for (const each of previous) {
        const isWild = letters[each] === ANY_LETTER;
        if (!isWild) letter = letters[each]!;
        if (counted.has(each)) continue;
        counted.add(each);
        if (isWild) spareWilds++;
        else spare++;
      }
      spare += surplus.get(letter) ?? 0;
      if (previous.size === 0 || (spare === 0 && spareWilds-- === 0)) return false;
      surplus.set(letter, Math.max(0, spare - 1));
      level = previous;
    }
    return true;
  }
}
