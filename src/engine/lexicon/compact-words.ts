// What is kept for each word, in the compact form: ranks are written as the gaps between them.
import type { Sliced } from "./contents.ts";
import { COMMON, emptyPairs, type Flags, OFFENSIVE, pairOf, setPair } from "./flags.ts";
import { NumberReader, NumberWriter } from "./number-stream.ts";
import { damaged } from "./sections.ts";
import { patternChanges, RunsBuilder, type Spellings } from "./spellings.ts";

const CHANGES_PER_SLICE = 4096;

/** The everyday, the offensive and the basic words: each list as its length, then its ranks. */
export function compactFlags({ pairs, basic }: Flags, words: number): Uint8Array {
  const stream = new NumberWriter();
  const ranksWith = (flag: number) => {
    const ranks: number[] = [];
    for (let rank = 0; rank < words; rank++) if (pairOf(pairs, rank) & flag) ranks.push(rank);
    return ranks;
  };
  for (const ranks of [ranksWith(COMMON), ranksWith(OFFENSIVE), basic]) {
    stream.write(ranks.length);
    for (const [index, rank] of ranks.entries()) stream.write(rank - (ranks[index - 1] ?? 0));
  }
  return stream.finish();
}

export function expandFlags(bytes: Uint8Array, words: number): Flags {
  const stream = new NumberReader(bytes);
  const pairs = emptyPairs(words);
  const readRanks = (take: (rank: number) => void) => {
    for (let left = stream.read(), rank = 0; left > 0; left--) {
      rank += stream.read();
      take(rank);
    }
  };
  const basic: number[] = [];
  readRanks((rank) => setPair(pairs, rank, COMMON));
  readRanks((rank) => setPair(pairs, rank, OFFENSIVE));
  readRanks((rank) => basic.push(rank));
  return { pairs, basic };
}

/** The ranks at which the pattern changes; the patterns' count and lengths, then each change's pattern; their text. */
type CompactSpellings = [ranks: Uint8Array, numbers: Uint8Array, text: Uint8Array];

export function compactSpellings(spellings: Spellings): CompactSpellings {
  const { patternStarts: starts, patternText } = spellings;
  const [gaps, numbers] = [new NumberWriter(), new NumberWriter()];
  numbers.write(starts.length - 1);
  for (let next = 1; next < starts.length; next++) numbers.write(starts[next]! - starts[next - 1]!);
  let previous = 0;
  for (const { rank, pattern } of patternChanges(spellings)) {
    gaps.write(rank - previous);
    numbers.write(pattern);
    previous = rank;
  }
  return [gaps.finish(), numbers.finish(), patternText];
}

export function* expandSpellings(compact: CompactSpellings, words: number): Sliced<Spellings> {
  const [gaps, numbers] = [new NumberReader(compact[0]), new NumberReader(compact[1])];
  const starts = [0];
  for (let left = numbers.read(); left > 0; left--) starts.push(starts.at(-1)! + numbers.read());
  const runs = new RunsBuilder();
  const readSlice = (from: number) => {
    let rank = from;
    for (let left = CHANGES_PER_SLICE; left > 0 && !gaps.isDone; left--) {
      rank += gaps.read();
      if (rank >= words) throw damaged();
      runs.change(rank, numbers.read());
    }
    return rank;
  };
  for (let rank = readSlice(0); !gaps.isDone; rank = readSlice(rank)) yield;
  // The text is copied, so that it does not keep the whole download in memory.
  return { ...runs.finish(words), patternStarts: new Int32Array(starts), patternText: new Uint8Array(compact[2]) };
}
