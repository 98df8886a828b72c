/**
 * The path search: the hot loop, for boards of up to 64 spots whose letters repeat little, as rolls of the dice do.
 *
 * It walks the board and the automaton together, breadth first. A queue holds every path that can still grow: the
 * spots it has used, its node's edges, its rank so far, and its moves. Moves are the free neighbours whose letter
 * continues the node, so no step is tried in vain; a `SpotTable` gives them from the node's mask.
 *
 * A step takes one move, and writes both the longer path and its rank whether or not they are wanted. The write
 * positions then advance by 0 or 1. So the loop has no branch that depends on the data, and steps do not wait for each
 * other's reads from memory; mispredicted branches and those waits are what a recursive search spends its time on.
 *
 * Two paths can spell one word, so after each length the ranks are sifted through a bit per word. Paths multiply when
 * letters repeat: if the queue would overflow, the search gives up and leaves the board to the frontier search.
 */
import * as layout from "../lexicon/automaton.ts";
import { type BitBoard, HALF, MAX_BIT_SPOTS } from "./bit-board.ts";
import { type Harvest, isListed } from "./harvest.ts";
import { EVERY_WORD, type Query } from "./query.ts";
import { RadixSorter } from "./radix-sort.ts";
import * as spotTable from "./spot-table.ts";

/**
 * Returns a function that searches what `board` then holds. It answers false if it gave up, with nothing harvested.
 *
 * V8 compiles the arrays' addresses and the layout's numbers into the loop only while they are constants of a closure.
 * As fields of an object, or as a module's constants, which bundlers turn into variables, they cost a third of the speed.
 */
export function createPathSearch(board: BitBoard): (query: Query, harvest: Harvest) => boolean {
  const { CHILDREN, EDGE_SIZE, END_OF_WORD_BIT, MASK, ROOT, SKIPPED } = layout;
  const { PART, PART_BITS } = spotTable;
  const { letter, afterLow, afterHigh, showingLow, showingHigh } = board;
  const { first: firstLow, second: secondLow } = showingLow;
  const { first: firstHigh, second: secondHigh } = showingHigh;
  const CAPACITY = 1 << 16;
  /** A step is a path's place in the queue, shifted, and the spot that it moves to. */
  const SPOT_BITS = 6;
  const SPOT = (1 << SPOT_BITS) - 1;

  // By path.
  const movesLow = new Int32Array(CAPACITY);
  const movesHigh = new Int32Array(CAPACITY);
  const usedLow = new Int32Array(CAPACITY);
  const usedHigh = new Int32Array(CAPACITY);
  const children = new Int32Array(CAPACITY);
  const ranks = new Int32Array(CAPACITY);
  const lastSteps = new Int32Array(CAPACITY);
  // By word found.
  const wordRanks = new Int32Array(CAPACITY);
  const wordSteps = new Int32Array(CAPACITY);
  const wordLengths = new Uint8Array(CAPACITY);

  const countByLength = new Int32Array(MAX_BIT_SPOTS + 1);
  const sorter = new RadixSorter(CAPACITY);
  /** A bit for each rank; all zero between uses. */
  let seen = new Int32Array(0);
  let queued = 0;

  const oneIfAny = (bits: number) => (bits | -bits) >>> 31;
  // `SpotTable.spotsShowing`, with the tables as constants. The mask is cut down already.
  const lowSpotsShowing = (mask: number) => firstLow[mask & PART]! | secondLow[mask >>> PART_BITS]!;
  const highSpotsShowing = (mask: number) => firstHigh[mask & PART]! | secondHigh[mask >>> PART_BITS]!;

  /** Records the step to `spot` as word number `words` and path number `next`, and returns the new node's mask. */
  function step(automaton: Int32Array, path: number, spot: number, words: number, next: number): number {
    const edge = (children[path]! + Math.imul(letter[spot]!, EDGE_SIZE)) | 0;
    const mask = automaton[edge + MASK]!;
    const rank = (ranks[path]! + automaton[(edge + SKIPPED) | 0]!) | 0;
    children[next] = automaton[(edge + CHILDREN) | 0]!;
    wordRanks[words] = ranks[next] = rank;
    wordSteps[words] = lastSteps[next] = (path << SPOT_BITS) | spot;
    return mask;
  }

  /** Takes every move of the paths from `start` to `end`. Returns the new number of words. */
  function growPaths(automaton: Int32Array, start: number, end: number, wordsBefore: number): number {
    const shown = showingLow.bits | 0;
    const endsTile = ~board.firstOfTwoLow;
    let words = wordsBefore | 0;
    let next = end | 0;
    let moves = movesLow[start]!;
    for (let path = start | 0; path < end; ) {
      const rest = moves & (moves - 1);
      const spot = 31 ^ Math.clz32(moves ^ rest);
      const used = usedLow[path]! | (moves ^ rest);
      const mask = step(automaton, path, spot, words, next);
      const onward = afterLow[spot]! & ~used & lowSpotsShowing(mask & shown);
      const ifDone = (oneIfAny(rest) - 1) | 0;
      moves = rest | (movesLow[(path + 1) | 0]! & ifDone);
      movesLow[next] = onward;
      usedLow[next] = used;
      words = (words + ((mask >> END_OF_WORD_BIT) & (endsTile >> spot) & 1)) | 0;
      next = (next + oneIfAny(onward)) | 0;
      path = (path - ifDone) | 0;
    }
    queued = next;
    return words;
  }

  /** `growPaths` for boards whose sets need both halves. It is half again as slow, so smaller boards do not use it. */
  function growWidePaths(automaton: Int32Array, path: number, end: number, words: number): number {
    const { firstOfTwoLow, firstOfTwoHigh } = board;
    const [shownLow, shownHigh] = [showingLow.bits, showingHigh.bits];
    let next = end;
    while (path < end) {
      const low = movesLow[path]!;
      const high = movesHigh[path]!;
      const ifHigh = (oneIfAny(low) - 1) | 0;
      const moveLow = low & -low;
      const moveHigh = high & -high & ifHigh;
      const spot = (31 ^ Math.clz32(moveLow | moveHigh)) | (32 & ifHigh);
      const mask = step(automaton, path, spot, words, next);
      const endsTile = 1 ^ oneIfAny((moveLow & firstOfTwoLow) | (moveHigh & firstOfTwoHigh));
      movesLow[path] = low ^ moveLow;
      movesHigh[path] = high ^ moveHigh;
      usedLow[next] = usedLow[path]! | moveLow;
      usedHigh[next] = usedHigh[path]! | moveHigh;
      movesLow[next] = afterLow[spot]! & ~usedLow[next]! & lowSpotsShowing(mask & shownLow);
      movesHigh[next] = afterHigh[spot]! & ~usedHigh[next]! & highSpotsShowing(mask & shownHigh);
      words = (words + ((mask >> END_OF_WORD_BIT) & endsTile)) | 0;
      next = (next + oneIfAny(movesLow[next]! | movesHigh[next]!)) | 0;
      path = (path + (1 ^ oneIfAny((low ^ moveLow) | (high ^ moveHigh)))) | 0;
    }
    queued = next;
    return words;
  }

  /** Drops the words from `from` to `to` that an earlier one repeats. Returns the new number of words. */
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

  /** A path comes after the one that it grew from, so one pass spells them all. */
  function spellWords({ dictionary }: Query, harvest: Harvest, words: number): void {
    const { letters } = dictionary.alphabet;
    const texts = new Array<string>(queued);
    const textAfter = (step: number) => texts[step >> SPOT_BITS]! + letters[letter[step & SPOT]!]!;
    texts[0] = "";
    for (let path = 1; path < queued; path++) texts[path] = textAfter(lastSteps[path]!);
    const order = sorter.order(wordRanks, words, dictionary.size);
    for (let place = 0; place < words; place++) {
      const word = order[place]!;
      harvest.addWord(wordRanks[word]!, wordLengths[word]!, textAfter(wordSteps[word]!));
    }
  }

  /** Path 0 is the empty one, which may move to the first letter of any tile. */
  function queueEmptyPath(automaton: Int32Array): void {
    const mask = automaton[ROOT + MASK]!;
    movesLow[0] = showingLow.spotsShowing(mask) & (board.cells < HALF ? ~(-1 << board.cells) : -1);
    movesHigh[0] = board.cells > HALF ? showingHigh.spotsShowing(mask) & (-1 >>> (MAX_BIT_SPOTS - board.cells)) : 0;
    children[0] = automaton[ROOT + CHILDREN]!;
    queued = oneIfAny(movesLow[0] | movesHigh[0]);
  }

  return (query: Query, harvest: Harvest): boolean => {
    const { automaton, size } = query.dictionary;
    const isWide = board.spots > HALF;
    if (seen.length * 32 < size) seen = new Int32Array(Math.ceil(size / 32));
    queueEmptyPath(automaton);

    let words = 0;
    let length = 0;
    for (let start = 0; start < queued; ) {
      const end = queued;
      const before = words;
      // A path has at most eight moves.
      if (Math.max(end, words) + 8 * (end - start) >= CAPACITY) return false;
      const reached = isWide ? growWidePaths(automaton, start, end, words) : growPaths(automaton, start, end, words);
      if (++length >= query.min) words = dropRepeats(seen, before, reached);
      if (query.admitted !== EVERY_WORD) words = dropUnlisted(query, before, words);
      if (harvest.words) for (let word = before; word < words; word++) wordLengths[word] = length;
      countByLength[length] = words - before;
      start = end;
    }

    if (harvest.words) spellWords(query, harvest, words);
    else for (; length > 0; length--) harvest.addCount(countByLength[length]!, length);
    return true;
  };
}
