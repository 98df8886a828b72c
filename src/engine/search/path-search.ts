/**
 * The path search: the hot loop, for boards of up to 64 spots whose letters repeat little, as rolls of the dice do.
 *
 * It walks the board and the automaton together, breadth first. A queue holds every path that can still grow: the
 * spots it has left free, its node's edges, its rank so far, and its moves. Moves are the free neighbours whose letter
 * continues the node, so no step is tried in vain; a `SpotTable` gives them from the node's mask.
 *
 * A step takes one move, and writes both the longer path and its rank whether or not they are wanted. The write
 * positions then advance by 0 or 1. So the loop has no branch that depends on the data, and steps do not wait for each
 * other's reads from memory; mispredicted branches and those waits are what a recursive search spends its time on.
 *
 * Two paths can spell one word, so the ranks are sifted for repeats. Paths multiply when letters
 * repeat: if the queue would overflow, the search gives up and leaves the board to the frontier search.
 */
import * as layout from "../lexicon/automaton.ts";
import { type BitBoard, HALF, MAX_BIT_SPOTS } from "./bit-board.ts";
import { type Harvest, isListed } from "./harvest.ts";
import { EVERY_WORD, type Query } from "./query.ts";
import { RadixSorter } from "./radix-sort.ts";
import { createSeenWords, MOST_SEEN_WORDS } from "./seen-words.ts";
import * as spotTable from "./spot-table.ts";

/**
 * Returns a function that searches what `board` then holds. It answers false if it gave up, with nothing harvested.
 *
 * V8 compiles the arrays' addresses and the layout's numbers into the loop only while they are constants of a closure.
 * As fields of an object, or as a module's constants, which bundlers turn into variables, they cost a third of the speed.
 */
export function createPathSearch(board: BitBoard): (query: Query, harvest: Harvest) => boolean {
  const { CHILDREN, EDGE_SIZE, END_OF_WORD, END_OF_WORD_BIT, MASK, ROOT, SKIPPED } = layout;
  const { PART, PART_BITS } = spotTable;
  const { afterLow, afterHigh, showingLow, showingHigh } = board;
  const { first: firstLow, second: secondLow } = showingLow;
  const { first: firstHigh, second: secondHigh } = showingHigh;
  const CAPACITY = 1 << 16;
  /** A step is a path's place in the queue, shifted, and the spot that it moves to. */
  const SPOT_BITS = 6;
  const SPOT = (1 << SPOT_BITS) - 1;

  /** By spot: how far its letter's edge lies from a node's first, and the bits of a mask that matter there. */
  const edgeOffsets = new Int32Array(MAX_BIT_SPOTS);
  const relevant = new Int32Array(MAX_BIT_SPOTS);
  // By path.
  const movesLow = new Int32Array(CAPACITY);
  const movesHigh = new Int32Array(CAPACITY);
  const freeLow = new Int32Array(CAPACITY);
  const freeHigh = new Int32Array(CAPACITY);
  const children = new Int32Array(CAPACITY);
  const ranks = new Int32Array(CAPACITY);
  const lastSteps = new Int32Array(CAPACITY);
  // By word that a path spelled, repeats included.
  const wordRanks = new Int32Array(CAPACITY);
  const wordSteps = new Int32Array(CAPACITY);
  const wordLengths = new Uint8Array(CAPACITY);

  const countByLength = new Int32Array(MAX_BIT_SPOTS + 1);
  const { reset: forgetWords, countNew } = createSeenWords(wordRanks);
  const sorter = new RadixSorter(CAPACITY);
  let queued = 0;

  /** Writes where `edge` leads from `path`, both as path number `next` and as word number `words`. */
  function writeNode(automaton: Int32Array, edge: number, path: number, next: number, words: number): void {
    const rank = (ranks[path]! + automaton[(edge + SKIPPED) | 0]!) | 0;
    children[next] = automaton[(edge + CHILDREN) | 0]!;
    wordRanks[words] = ranks[next] = rank;
  }

  /** Takes every move of the paths from `start` to `end`, and returns the number of words that they spell. */
  function growPaths(start: number, end: number): number {
    const { automaton } = board;
    let words = 0;
    let next = end | 0;
    let moves = movesLow[start]!;
    for (let path = start | 0; path < end; ) {
      const rest = moves & (moves - 1);
      const move = moves ^ rest;
      const spot = 31 ^ Math.clz32(move);
      const edge = (children[path]! + edgeOffsets[spot]!) | 0;
      const mask = automaton[edge + MASK]! & relevant[spot]!;
      const free = freeLow[path]! ^ move;
      const wasLastMove = +(rest === 0);
      moves = rest | (movesLow[(path + 1) | 0]! & -wasLastMove);
      const onward = afterLow[spot]! & free & (firstLow[mask & PART]! | secondLow[(mask >> PART_BITS) & PART]!);

      writeNode(automaton, edge, path, next, words);
      freeLow[next] = free;
      movesLow[next] = onward;
      words = (words + (mask >> END_OF_WORD_BIT)) | 0;
      next = (next + +(onward !== 0)) | 0;
      path = (path + wasLastMove) | 0;
    }
    queued = next;
    return words;
  }

  /** `growPaths` that keeps each last step, to spell the words. As a flag in one loop, it slows every count by 5%. */
  function growAndKeepPaths(start: number, end: number, wordsBefore: number): number {
    const { automaton } = board;
    let words = wordsBefore | 0;
    let next = end | 0;
    let moves = movesLow[start]!;
    for (let path = start | 0; path < end; ) {
      const rest = moves & (moves - 1);
      const move = moves ^ rest;
      const spot = 31 ^ Math.clz32(move);
      const edge = (children[path]! + edgeOffsets[spot]!) | 0;
      const mask = automaton[edge + MASK]! & relevant[spot]!;
      const free = freeLow[path]! ^ move;
      const wasLastMove = +(rest === 0);
      moves = rest | (movesLow[(path + 1) | 0]! & -wasLastMove);
      const onward = afterLow[spot]! & free & (firstLow[mask & PART]! | secondLow[(mask >> PART_BITS) & PART]!);

      writeNode(automaton, edge, path, next, words);
      freeLow[next] = free;
      movesLow[next] = onward;
      wordSteps[words] = lastSteps[next] = (path << SPOT_BITS) | spot;
      words = (words + (mask >> END_OF_WORD_BIT)) | 0;
      next = (next + +(onward !== 0)) | 0;
      path = (path + wasLastMove) | 0;
    }
    queued = next;
    return words;
  }

  /** `growAndKeepPaths` for sets of two halves. It is half again as slow, so boards of up to 32 spots do not use it. */
  function growWidePaths(start: number, end: number, wordsBefore: number): number {
    const { automaton } = board;
    const shownLow = showingLow.bits | 0;
    const shownHigh = showingHigh.bits | 0;
    let words = wordsBefore | 0;
    let next = end | 0;
    let low = movesLow[start]!;
    let high = movesHigh[start]!;
    for (let path = start | 0; path < end; ) {
      const allOnesIfHigh = (+(low !== 0) - 1) | 0;
      const moveLow = low & -low;
      const moveHigh = high & -high & allOnesIfHigh;
      const spot = (31 ^ Math.clz32(moveLow | moveHigh)) | (32 & allOnesIfHigh);
      const freeInLow = freeLow[path]! ^ moveLow;
      const freeInHigh = freeHigh[path]! ^ moveHigh;
      const wasLastMove = +(((low ^ moveLow) | (high ^ moveHigh)) === 0);
      low = (low ^ moveLow) | (movesLow[(path + 1) | 0]! & -wasLastMove);
      high = (high ^ moveHigh) | (movesHigh[(path + 1) | 0]! & -wasLastMove);
      const edge = (children[path]! + edgeOffsets[spot]!) | 0;
      const mask = automaton[edge + MASK]! & relevant[spot]!;
      const showsLow = firstLow[mask & shownLow & PART]! | secondLow[(mask & shownLow) >> PART_BITS]!;
      const showsHigh = firstHigh[mask & shownHigh & PART]! | secondHigh[(mask & shownHigh) >> PART_BITS]!;
      const onwardLow = afterLow[spot]! & freeInLow & showsLow;
      const onwardHigh = afterHigh[spot]! & freeInHigh & showsHigh;

      writeNode(automaton, edge, path, next, words);
      freeLow[next] = freeInLow;
      freeHigh[next] = freeInHigh;
      movesLow[next] = onwardLow;
      movesHigh[next] = onwardHigh;
      wordSteps[words] = lastSteps[next] = (path << SPOT_BITS) | spot;
      words = (words + (mask >> END_OF_WORD_BIT)) | 0;
      next = (next + +((onwardLow | onwardHigh) !== 0)) | 0;
      path = (path + wasLastMove) | 0;
    }
    queued = next;
    return words;
  }

  /** Path 0 is the empty one, which may move to the first letter of any tile. */
  function queueEmptyPath(): void {
    const { automaton } = board;
    const shown = showingLow.bits | showingHigh.bits;
    for (let spot = 0; spot < board.spots; spot++) {
      edgeOffsets[spot] = board.letter[spot]! * EDGE_SIZE;
      relevant[spot] = shown | END_OF_WORD;
    }
    // No word ends on the first letter of a two-letter tile.
    for (let second = board.cells; second < board.spots; second++) relevant[board.cell[second]!] = shown;

    const mask = automaton[ROOT + MASK]!;
    movesLow[0] = showingLow.spotsShowing(mask) & (board.cells < HALF ? ~(-1 << board.cells) : -1);
    movesHigh[0] = board.cells > HALF ? showingHigh.spotsShowing(mask) & (-1 >>> (MAX_BIT_SPOTS - board.cells)) : 0;
    freeLow[0] = freeHigh[0] = -1;
    children[0] = automaton[ROOT + CHILDREN]!;
    queued = movesLow[0] | movesHigh[0] ? 1 : 0;
  }

  /** Drops the words from `from` to `to` that the chosen list lacks. Returns the new number of words. */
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
    const textAfter = (step: number) => texts[step >> SPOT_BITS]! + letters[board.letter[step & SPOT]!]!;
    texts[0] = "";
    for (let path = 1; path < queued; path++) texts[path] = textAfter(lastSteps[path]!);
    const order = sorter.order(wordRanks, words, dictionary.size);
    for (let place = 0, previous = -1; place < words; place++) {
      const word = order[place]!;
      const rank = wordRanks[word]!;
      if (rank !== previous) harvest.addWord(rank, wordLengths[word]!, textAfter(wordSteps[word]!));
      previous = rank;
    }
  }

  return (query, harvest) => {
    const { size } = query.dictionary;
    const lists = harvest.words !== undefined;
    if (!lists && size > MOST_SEEN_WORDS) return false;
    if (!lists) forgetWords(size);
    queueEmptyPath();

    // A list keeps the words of every length, to sort them. A count takes each length's at once, and keeps none.
    let kept = 0;
    let length = 0;
    for (let start = 0, end = queued; start < end; start = end, end = queued) {
      // A path has at most eight moves.
      if (Math.max(end, kept) + 8 * (end - start) >= CAPACITY) return false;
      let words: number;
      if (board.spots > HALF) words = growWidePaths(start, end, kept);
      else words = lists ? growAndKeepPaths(start, end, kept) : growPaths(start, end);
      if (++length < query.min) words = kept;
      if (query.admitted !== EVERY_WORD) words = dropUnlisted(query, kept, words);
      if (lists) for (; kept < words; kept++) wordLengths[kept] = length;
      else countByLength[length] = countNew(words);
    }

    if (lists) spellWords(query, harvest, kept);
    else for (; length > 0; length--) harvest.addCount(countByLength[length]!, length);
    return true;
  };
}
