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
  const { blocks, runs, patternStarts, patternText } = spellings;
  if (runs.length === 0) return undefined;
  const block = rank >> BLOCK_BITS;
  // The bounds hold even for damaged bytes that a caller vouched for.
  const end = Math.min(blocks[block + 1]!, runs.length);
  let pattern = 0;
  for (let run = Math.max(0, blocks[block]!); run < end && (runs[run]! & IN_BLOCK) <= (rank & IN_BLOCK); run++) {
    pattern = runs[run]! >>> BLOCK_BITS;
  }
  if (pattern === 0) return undefined;
  const text = decoder.decode(patternText.subarray(patternStarts[pattern], patternStarts[pattern + 1]));
  return text.split("|").map((edits) => applyEdits(word, edits));
}

function applyEdits(word: string, edits: string): string {
  if (edits === "") return word;
  return edits.split(" ").reduceRight((text, edit) => {
    const [at, length, letter] = edit.split(",");
    return text.slice(0, Number(at)) + letter + text.slice(Number(at) + Number(length));
  }, word);
}
