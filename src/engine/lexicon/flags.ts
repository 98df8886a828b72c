export const COMMON = 1;
export const OFFENSIVE = 2;
/** Among the first words that a learner meets. Such a word is COMMON too. */
export const BASIC = 4;

export interface Flags {
  /** COMMON and OFFENSIVE: two bits for each word, by rank. */
  readonly pairs: Uint8Array;
  /** The ranks of the BASIC words, in order. They are few, so a list is smaller than a third bit. */
  readonly basic: readonly number[];
}

export function packFlags(flags: readonly number[]): Flags {
  const pairs = emptyPairs(flags.length);
  const basic: number[] = [];
  for (let rank = 0; rank < flags.length; rank++) {
    setPair(pairs, rank, flags[rank]! & ~BASIC);
    if (flags[rank]! & BASIC) basic.push(rank);
  }
  return { pairs, basic };
}

export const emptyPairs = (words: number): Uint8Array => new Uint8Array(Math.ceil(words / 4));

export function setPair(pairs: Uint8Array, rank: number, flags: number): void {
  pairs[rank >> 2]! |= flags << ((rank & 3) * 2);
}

export const pairOf = (pairs: Uint8Array, rank: number): number => (pairs[rank >> 2]! >> ((rank & 3) * 2)) & 3;

export function flagsOf({ pairs, basic }: Flags, rank: number): number {
  const pair = pairOf(pairs, rank);
  return pair & COMMON && includes(basic, rank) ? pair | BASIC : pair;
}

function includes(sorted: readonly number[], value: number): boolean {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle]! === value) return true;
    if (sorted[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return false;
}
