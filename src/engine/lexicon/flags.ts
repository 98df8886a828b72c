export const COMMON = 1;
export const OFFENSIVE = 2;

/** Two bits for each word, by rank. */
export type Flags = Uint8Array;

export function packFlags(flags: readonly number[]): Flags {
  const packed = new Uint8Array(Math.ceil(flags.length / 4));
  for (const [rank, value] of flags.entries()) packed[rank >> 2]! |= value << ((rank & 3) * 2);
  return packed;
}

export function flagsOf(flags: Flags, rank: number): number {
  return (flags[rank >> 2]! >> ((rank & 3) * 2)) & 3;
}
