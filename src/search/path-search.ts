/**
 * The path search: the hot loop for boards of up to 32 spots whose letters repeat little, which is every roll of the
 * 4×4 and 5×5 dice.
 *
 * It walks the board and the automaton together, breadth first. A queue holds every path that can still grow: the
 * spots it has used, its node's edges, its rank so far, and its moves. Moves are the free neighbours whose letter
 * continues the node, so no step is tried in vain; four small tables turn the node's mask of letters into a mask of
 * spots.
 *
 * A step takes one move, and writes both the longer path and its rank whether or not they are wanted. The write
 * positions then advance by 0 or 1. So the loop has no branch that depends on the data, and steps do not wait for each
 * other's reads from memory; mispredicted branches and those waits are what a recursive search spends its time on.
 *
 * Two paths can spell one word, so after each length the ranks are sifted through a bit per word. Paths multiply when
 * letters repeat: if the queue would overflow, the search gives up and leaves the board to the frontier search.
 */
import { CHILDREN, EDGE_SIZE, END_OF_WORD_BIT, MASK, ROOT, SKIPPED } from "../lexicon/automaton.ts";
import { type BitBoard, bitBoard } from "./bit-board.ts";
import { type Harvest, isListed } from "./harvest.ts";
import { EVERY_WORD, type Query } from "./query.ts";

export const MAX_PATH_SPOTS = 32;

/** Searches the board in `bitBoard`. False if it gave up, with nothing harvested. */
export const searchPaths = createPathSearch(bitBoard);

// V8 compiles the arrays' addresses into the loop only while they are constants of a closure and are reached through
// small functions. Bundlers turn a module's own constants into variables, which makes the search half as fast.
function createPathSearch({ symbol, endsTile, afterLow: after, showingLow: showing }: BitBoard) {
  const CAPACITY = 1 << 15;
  /** A step is a path's place in the queue, shifted, and the spot that it moves to. */
  const SPOT_BITS = 5;
  const SPOT = 31;

  const movesOf = new Int32Array(CAPACITY);
  const usedOf = new Int32Array(CAPACITY);
  const childrenOf = new Int32Array(CAPACITY);
  const rankOf = new Int32Array(CAPACITY);
  const stepOf = new Int32Array(CAPACITY);
  const wordRanks = new Int32Array(CAPACITY);
  const wordSteps = new Int32Array(CAPACITY);
  const sortKeys = new Float64Array(CAPACITY);
  const wordLengths = new Uint8Array(CAPACITY);
  const letters = new Int32Array(MAX_PATH_SPOTS);
  const [table0, table1, table2, table3] = [0, 1, 2, 3].map(() => new Int32Array(128)) as Tables;
  let seen = new Int32Array(0);
  let queued = 0;

  const spotsShowing = (mask: number) =>
    table0[mask & 127]! | table1[(mask >> 7) & 127]! | table2[(mask >> 14) & 127]! | table3[(mask >> 21) & 127]!;
  const oneIfAny = (bits: number) => (bits | -bits) >>> 31;

  function fillTables(): void {
    for (let bit = 0; bit < 7; bit++) {
      const a = showing[bit]!;
      const b = showing[bit + 7]!;
      const c = showing[bit + 14]!;
      const d = showing[bit + 21]!;
      for (let half = 1 << bit, low = 0; low < half; low++) {
        table0[half + low] = table0[low]! | a;
        table1[half + low] = table1[low]! | b;
        table2[half + low] = table2[low]! | c;
        table3[half + low] = table3[low]! | d;
      }
    }
  }

  /** Takes every move of the paths from `path` to `end`. Returns the new end of the words that this reaches. */
  function growPaths(automaton: Int32Array, path: number, end: number, words: number): number {
    const [moves_, used_, children_, rank_, step_] = [movesOf, usedOf, childrenOf, rankOf, stepOf];
    let next = end;
    while (path < end) {
      const moves = moves_[path]!;
      const move = moves & -moves;
      const spot = 31 ^ Math.clz32(move);
      const step = (path << SPOT_BITS) | spot;
      const edge = (children_[path]! + Math.imul(symbol[spot]!, EDGE_SIZE)) | 0;
      const mask = automaton[edge + MASK]!;
      const rank = (rank_[path]! + automaton[(edge + SKIPPED) | 0]!) | 0;
      const used = used_[path]! | move;
      const onward = after[spot]! & ~used & spotsShowing(mask);

      wordRanks[words] = rank;
      wordSteps[words] = step;
      words = (words + ((mask >> END_OF_WORD_BIT) & endsTile[spot]!)) | 0;

      moves_[next] = onward;
      used_[next] = used;
      children_[next] = automaton[(edge + CHILDREN) | 0]!;
      rank_[next] = rank;
      step_[next] = step;
      next = (next + oneIfAny(onward)) | 0;

      moves_[path] = moves ^ move;
      path = (path + 1 - oneIfAny(moves ^ move)) | 0;
    }
    queued = next;
    return words;
  }

  /** Drops the words from `from` to `to` that an earlier one repeats. Returns their new end. */
  function dropRepeats(seen: Int32Array, from: number, to: number): number {
    let kept = from;
    for (let word = from; word < to; word++) {
      const rank = wordRanks[word]!;
      const bits = seen[rank >> 5]!;
      seen[rank >> 5] = bits | (1 << rank);
      wordRanks[kept] = rank;
      wordSteps[kept] = wordSteps[word]!;
      kept = (kept + ((~bits >> rank) & 1)) | 0;
    }
    for (let word = from; word < kept; word++) seen[wordRanks[word]! >> 5] = 0;
    return kept;
  }

  function dropUnlisted(query: Query, from: number, to: number): number {
    let kept = from;
    for (let word = from; word < to; word++) {
      wordRanks[kept] = wordRanks[word]!;
      wordSteps[kept] = wordSteps[word]!;
      if (isListed(query, wordRanks[kept]!)) kept++;
    }
    return kept;
  }

  /** Sorts the words by rank, and reads each one's letters back along its steps. */
  function spellWords(harvest: Harvest, words: number): void {
    for (let word = 0; word < words; word++) sortKeys[word] = wordRanks[word]! * CAPACITY + word;
    sortKeys.subarray(0, words).sort();
    for (let place = 0; place < words; place++) {
      const word = sortKeys[place]! & (CAPACITY - 1);
      const length = wordLengths[word]!;
      for (let at = length - 1, step = wordSteps[word]!; at >= 0; at--, step = stepOf[step >> SPOT_BITS]!) {
        letters[at] = symbol[step & SPOT]!;
      }
      harvest.add(wordRanks[word]!, letters, length);
    }
  }

  const countByLength = new Int32Array(MAX_PATH_SPOTS + 1);

  return (query: Query, harvest: Harvest): boolean => {
    const { automaton, size } = query.dictionary;
    if (seen.length * 32 < size) seen = new Int32Array(Math.ceil(size / 32));
    fillTables();
    movesOf[0] = (-1 >>> (32 - query.board.tiles.length)) & spotsShowing(automaton[ROOT + MASK]!);
    childrenOf[0] = automaton[ROOT + CHILDREN]!;
    queued = oneIfAny(movesOf[0]);

    let words = 0;
    let length = 0;
    for (let start = 0; start < queued; ) {
      const end = queued;
      // A path has at most eight moves.
      if (Math.max(end, words) + 8 * (end - start) >= CAPACITY) return false;
      const reached = growPaths(automaton, start, end, words);
      const before = words;
      if (++length >= query.min) words = dropRepeats(seen, before, reached);
      if (query.admitted !== EVERY_WORD) words = dropUnlisted(query, before, words);
      countByLength[length] = words - before;
      if (harvest.words) wordLengths.fill(length, before, words);
      start = end;
    }

    if (harvest.words) spellWords(harvest, words);
    else for (; length > 0; length--) harvest.addCount(countByLength[length]!, length);
    return true;
  };
}

type Tables = [Int32Array, Int32Array, Int32Array, Int32Array];
