import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";
import { doubled } from "./doubled.ts";

/**
 * How words are written, where that differs from how tiles spell them. A pattern lists the edits that make each
 * spelling, such as `1,1,ô 3,1,é` for cote → côté; spellings are split by `|`. Neighbours in the alphabet mostly share a
 * pattern, so only the ranks at which it changes are stored.
 */
export interface Spellings {
  /** For each block of 256 ranks, its first run; then the number of runs. Empty when no word has a spelling. */
  readonly blocks: Int32Array;
  /** A run's pattern number, times 256, plus its first rank within the block. */
  readonly runs: Int32Array;
  /** Where each pattern starts in `patternText`; then the text's end. */
  readonly patternStarts: Int32Array;
  /** UTF-8. Pattern 0 is empty: written as spelled. */
  readonly patternText: Uint8Array;
}

const BLOCK_BITS = 8;
const IN_BLOCK = (1 << BLOCK_BITS) - 1;

const decoder = new TextDecoder();

/** Writes the blocks and runs of `Spellings`. */
export class RunsBuilder {
  readonly #blocks: number[] = [];
  #runs: Int32Array = new Int32Array(IN_BLOCK);
  #runCount = 0;
  #current = 0;

  /** The words from this rank on have this pattern. Ranks come in order. */
  change(rank: number, pattern: number): void {
    if (pattern === this.#current) return;
    if (this.#blocks.length << BLOCK_BITS < rank) this.#startBlocksBefore(rank);
    const startsBlock = (rank & IN_BLOCK) === 0;
    if (startsBlock) this.#blocks.push(this.#runCount);
    if (!startsBlock || pattern !== 0) this.#addRun((pattern << BLOCK_BITS) | (rank & IN_BLOCK));
    this.#current = pattern;
  }

  finish(words: number): Pick<Spellings, "blocks" | "runs"> {
    this.#startBlocksBefore(words);
    return {
      blocks: new Int32Array(this.#runCount > 0 ? this.#blocks.concat(this.#runCount) : []),
      runs: this.#runs.slice(0, this.#runCount),
    };
  }

  #addRun(run: number): void {
    if (this.#runCount === this.#runs.length) this.#runs = doubled(this.#runs);
    this.#runs[this.#runCount++] = run;
  }

  /** A block is read alone and starts with pattern 0, so a run that goes on into it is written again. */
  #startBlocksBefore(rank: number): void {
    while (this.#blocks.length << BLOCK_BITS < rank) {
      this.#blocks.push(this.#runCount);
      if (this.#current !== 0) this.#addRun(this.#current << BLOCK_BITS);
    }
  }
}

/** The changes that a `RunsBuilder` was given. */
export function* patternChanges({ blocks, runs }: Spellings): Generator<{ rank: number; pattern: number }> {
  let current = 0;
  for (let block = 0; block < blocks.length - 1; block++) {
    const own = runs.subarray(blocks[block], blocks[block + 1]);
    const statesItsStart = own.length > 0 && (own[0]! & IN_BLOCK) === 0;
    for (const run of statesItsStart ? own : [0, ...own]) {
      const pattern = run >>> BLOCK_BITS;
      if (pattern !== current) yield { rank: (block << BLOCK_BITS) | (run & IN_BLOCK), pattern };
      current = pattern;
    }
  }
}

export class SpellingsBuilder {
  readonly #patterns = new Map([["", 0]]);
  readonly #runs = new RunsBuilder();
  #rank = 0;

  constructor(private readonly rule: FoldRule | undefined) {}

  /** Adds the next word by rank, with all the ways it is written. */
  add(word: string, spellings: readonly string[]): void {
    const pattern = spellings.map((spelling) => (spelling === word ? "" : this.#edits(word, spelling))).join("|");
    const number = this.#patterns.get(pattern) ?? this.#patterns.size;
    this.#patterns.set(pattern, number);
    this.#runs.change(this.#rank++, number);
  }

  finish(): Spellings {
    const encoder = new TextEncoder();
    const patterns = [...this.#patterns.keys()];
    const patternStarts = [0];
    for (const pattern of patterns) patternStarts.push(patternStarts.at(-1)! + encoder.encode(pattern).length);
    return {
      ...this.#runs.finish(this.#rank),
      patternStarts: Int32Array.from(patternStarts),
      patternText: encoder.encode(patterns.join("")),
    };
  }

  #edits(word: string, spelling: string): string {
    const edits: string[] = [];
    let at = 0;
    for (const letter of lettersOf(spelling)) {
      const { length } = fold(letter, this.rule);
      if (word.slice(at, at + length) !== letter) edits.push(`${at},${length},${letter}`);
      at += length;
    }
    return edits.join(" ");
  }
}

/** The written forms of the word with this rank, or undefined when it is written just as it is spelled. */
export function spellingsOf(spellings: Spellings, rank: number, word: string): string[] | undefined {
  const pattern = spellings.runs.length === 0 ? 0 : patternOf(spellings, rank);
  return pattern === 0 ? undefined : editsOf(spellings, pattern).map((edits) => applyEdits(word, edits));
}

/** Finds the block's last run that starts at or before the rank. */
function patternOf({ blocks, runs }: Spellings, rank: number): number {
  const block = rank >> BLOCK_BITS;
  // The bounds hold even for damaged bytes that a caller vouched for.
  const first = Math.max(0, blocks[block]!);
  let low = first;
  for (let high = Math.min(blocks[block + 1]!, runs.length); low < high; ) {
    const middle = (low + high) >> 1;
    if ((runs[middle]! & IN_BLOCK) <= (rank & IN_BLOCK)) low = middle + 1;
    else high = middle;
  }
  return low > first ? runs[low - 1]! >>> BLOCK_BITS : 0;
}

interface Edit {
  readonly start: number;
  readonly end: number;
  readonly letter: string;
}

/** Reading patterns took most of a search's time in French. Boards use few of them, so the latest are kept. */
const MOST_PATTERNS_KEPT = 1024;
const keptPatterns = new WeakMap<Spellings, Map<number, Edit[][]>>();

/** The edits of each of a pattern's spellings. */
function editsOf(spellings: Spellings, pattern: number): Edit[][] {
  const kept = keptPatterns.get(spellings) ?? new Map<number, Edit[][]>();
  const known = kept.get(pattern);
  if (known) return known;
  const { patternStarts, patternText } = spellings;
  const text = decoder.decode(patternText.subarray(patternStarts[pattern], patternStarts[pattern + 1]));
  const edits = text.split("|").map((each) => (each === "" ? [] : each.split(" ").map(readEdit)));
  if (kept.size === MOST_PATTERNS_KEPT) kept.clear();
  keptPatterns.set(spellings, kept.set(pattern, edits));
  return edits;
}

function readEdit(text: string): Edit {
  const [start, length, letter = ""] = text.split(",");
  return { start: Number(start), end: Number(start) + Number(length), letter };
}

function applyEdits(word: string, edits: readonly Edit[]): string {
  return edits.reduceRight((text, { start, end, letter }) => text.slice(0, start) + letter + text.slice(end), word);
}
