import { type FoldRule, fold, lettersOf } from "../../languages/fold.ts";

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

export class SpellingsBuilder {
  readonly #patterns = new Map([["", 0]]);
  readonly #blocks: number[] = [];
  readonly #runs: number[] = [];
  #rank = 0;
  #current = 0;

  constructor(private readonly rule: FoldRule | undefined) {}

  /** Adds the next word by rank, with all the ways it is written. */
  add(word: string, spellings: readonly string[]): void {
    const pattern = spellings.map((spelling) => (spelling === word ? "" : this.#edits(word, spelling))).join("|");
    const number = this.#patterns.get(pattern) ?? this.#patterns.size;
    this.#patterns.set(pattern, number);
    const place = this.#rank++ & IN_BLOCK;
    if (place === 0) {
      this.#blocks.push(this.#runs.length);
      this.#current = 0;
    }
    if (number !== this.#current) this.#runs.push((number << BLOCK_BITS) | place);
    this.#current = number;
  }

  finish(): Spellings {
    const encoder = new TextEncoder();
    const patterns = [...this.#patterns.keys()];
    const patternStarts = [0];
    for (const pattern of patterns) patternStarts.push(patternStarts.at(-1)! + encoder.encode(pattern).length);
    return {
      blocks: Int32Array.from(this.#runs.length > 0 ? [...this.#blocks, this.#runs.length] : []),
      runs: Int32Array.from(this.#runs),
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
