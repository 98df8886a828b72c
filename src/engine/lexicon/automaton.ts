import type { Alphabet } from "./alphabet.ts";

/**
 * The trie with equal subtrees merged, as one array of edges. An edge describes the node that it leads to, so one
 * read answers everything about the next step. Its three numbers:
 *
 * - MASK: the bit of each symbol that continues from the node, and END_OF_WORD if a word ends there.
 * - CHILDREN: where the node's own edges lie: the one for symbol `s` starts at `CHILDREN + s * EDGE_SIZE`. Nodes
 *   interleave, each in the gaps of others, so a child is found with an addition and next to no room is wasted.
 * - SKIPPED: how many words sort before the node among those below its parent. The sum along a path is the word's
 *   rank in the alphabet, which indexes everything kept per word.
 *
 * Where symbols share a bit, a node with that bit has an edge for each of them. Those that continue no word are dead:
 * their mask is 0, so a search that takes one stops there with no check of its own.
 */
export type Automaton = Int32Array;

export const MASK = 0;
export const CHILDREN = 1;
export const SKIPPED = 2;
export const EDGE_SIZE = 3;

/** The edge that leads to the root. */
export const ROOT = 0;

export const END_OF_WORD_BIT = 28;
export const END_OF_WORD = 1 << END_OF_WORD_BIT;

/** The number of the lowest set bit. */
export const firstBit = (bits: number): number => 31 ^ Math.clz32(bits & -bits);

/** The edge that follows `edge` on a symbol, or -1. */
export function follow(automaton: Automaton, { bits }: Alphabet, edge: number, symbol: number): number {
  if (((automaton[edge + MASK]! >> bits[symbol]!) & 1) === 0) return -1;
  const child = automaton[edge + CHILDREN]! + symbol * EDGE_SIZE;
  return automaton[child + MASK] ? child : -1;
}

/** The alphabetical rank of the word with these symbols, or -1. */
export function rankOf(automaton: Automaton, alphabet: Alphabet, symbols: readonly number[]): number {
  let edge = ROOT;
  let rank = 0;
  for (const symbol of symbols) {
    edge = follow(automaton, alphabet, edge, symbol);
    if (edge < 0) return -1;
    rank += automaton[edge + SKIPPED]!;
  }
  return automaton[edge + MASK]! & END_OF_WORD ? rank : -1;
}

/** The symbols of the word with this rank. It stops after `longest` symbols, whatever the automaton holds. */
export function symbolsOf(automaton: Automaton, alphabet: Alphabet, rank: number, longest: number): number[] {
  const symbols: number[] = [];
  let edge = ROOT;
  let ahead = rank;
  while (symbols.length < longest && (ahead > 0 || !(automaton[edge + MASK]! & END_OF_WORD))) {
    const children = automaton[edge + CHILDREN]!;
    // The word lies below the last child that skips no more words than are ahead of it.
    let last = 0;
    for (let rest = automaton[edge + MASK]! & (END_OF_WORD - 1); rest !== 0; rest &= rest - 1) {
      for (const symbol of alphabet.symbolsByBit[firstBit(rest)]!) {
        const child = children + symbol * EDGE_SIZE;
        if (symbol > last && automaton[child + MASK] && automaton[child + SKIPPED]! <= ahead) last = symbol;
      }
    }
    edge = children + last * EDGE_SIZE;
    ahead -= automaton[edge + SKIPPED]!;
    symbols.push(last);
  }
  return symbols;
}
