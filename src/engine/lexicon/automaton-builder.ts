import { Refusal } from "../../refusal.ts";
import { SYMBOLS } from "./alphabet.ts";
import { type Automaton, CHILDREN, EDGE_SIZE, END_OF_WORD, MASK, ROOT, SKIPPED } from "./automaton.ts";

/** How far behind the last edge a node looks for gaps. It keeps building linear and relatives close in memory. */
const GAP_WINDOW = 256;

/** A node on the path of the latest word, which later words may still add to. */
interface OpenNode {
  mask: number;
  /** Finished nodes, in the order of the mask's bits. */
  readonly children: number[];
}

/**
 * Builds the minimal automaton from words that arrive in order (Daciuk and others, 2000). Only the latest word's
 * path is open; a node that is left behind is merged with an equal one or written out, so the trie never exists whole.
 */
export class AutomatonBuilder {
  #edges = new Int32Array(GAP_WINDOW * EDGE_SIZE);
  #taken = new Uint8Array(GAP_WINDOW);
  #slotsUsed = 1;
  #firstGap = 1;
  readonly #path: OpenNode[] = [{ mask: 0, children: [] }];
  #latest: readonly number[] = [];

  // Finished nodes are numbers that index these lists.
  readonly #bySignature = new Map<string | number, number>();
  readonly #masks: number[] = [];
  readonly #firstSlots: number[] = [];
  readonly #wordCounts: number[] = [];

  constructor(private readonly maxNodes = Number.POSITIVE_INFINITY) {}

  /** Adds a word that sorts after every one before it. */
  add(symbols: readonly number[]): void {
    let shared = 0;
    while (shared < symbols.length && symbols[shared] === this.#latest[shared]) shared++;
    this.#closeBelow(shared);
    for (let depth = shared; depth < symbols.length; depth++) {
      this.#path[depth]!.mask |= 1 << symbols[depth]!;
      this.#path.push({ mask: 0, children: [] });
    }
    this.#path.at(-1)!.mask |= END_OF_WORD;
    this.#latest = symbols;
  }

  finish(): Automaton {
    this.#closeBelow(0);
    this.#writeEdge(ROOT, this.#finishNode(this.#path[0]!), 0);
    return this.#edges.subarray(0, this.#slotsUsed * EDGE_SIZE);
  }

  #closeBelow(depth: number): void {
    while (this.#path.length > depth + 1) {
      const node = this.#finishNode(this.#path.pop()!);
      this.#path.at(-1)!.children.push(node);
    }
  }

  #finishNode({ mask, children }: OpenNode): number {
    const signature = signatureOf(mask, children);
    const equal = this.#bySignature.get(signature);
    if (equal !== undefined) return equal;
    if (this.#masks.length >= this.maxNodes) throw new Refusal("too-large", (texts) => texts.tooManyNodes);

    const symbols = symbolsIn(mask);
    const firstSlot = this.#findRoom(symbols);
    let words = mask & END_OF_WORD ? 1 : 0;
    for (const [index, child] of children.entries()) {
      this.#writeEdge(firstSlot + symbols[index]!, child, words);
      words += this.#wordCounts[child]!;
    }

    this.#bySignature.set(signature, this.#masks.length);
    this.#firstSlots.push(firstSlot);
    this.#wordCounts.push(words);
    return this.#masks.push(mask) - 1;
  }

  /** The first place in the window where the slot of each symbol is free. */
  #findRoom(symbols: readonly number[]): number {
    if (this.#slotsUsed + 2 * SYMBOLS > this.#taken.length) this.#grow();
    this.#firstGap = Math.max(this.#firstGap, this.#slotsUsed - GAP_WINDOW);
    while (this.#taken[this.#firstGap]) this.#firstGap++;
    let firstSlot = Math.max(1, this.#firstGap - (symbols[0] ?? 0));
    for (let fitted = 0; fitted < symbols.length; ) {
      if (this.#taken[firstSlot + symbols[fitted++]!] === 0) continue;
      firstSlot++;
      fitted = 0;
    }
    return firstSlot;
  }

  #writeEdge(slot: number, target: number, skipped: number): void {
    const edge = slot * EDGE_SIZE;
    this.#edges[edge + MASK] = this.#masks[target]!;
    this.#edges[edge + CHILDREN] = this.#firstSlots[target]! * EDGE_SIZE;
    this.#edges[edge + SKIPPED] = skipped;
    this.#taken[slot] = 1;
    this.#slotsUsed = Math.max(this.#slotsUsed, slot + 1);
  }

  #grow(): void {
    const edges = new Int32Array(this.#edges.length * 2);
    const taken = new Uint8Array(this.#taken.length * 2);
    edges.set(this.#edges);
    taken.set(this.#taken);
    this.#edges = edges;
    this.#taken = taken;
  }
}

function symbolsIn(mask: number): number[] {
  const symbols: number[] = [];
  for (let symbol = 0; symbol < SYMBOLS; symbol++) if ((mask >> symbol) & 1) symbols.push(symbol);
  return symbols;
}

/** The same for equal nodes only. Most nodes have one child, and a number is a cheaper key than a string. */
function signatureOf(mask: number, children: readonly number[]): string | number {
  if (children.length !== 1) return `${mask} ${children}`;
  return (children[0]! * 32 + Math.clz32(mask & ~END_OF_WORD)) * 2 + (mask & END_OF_WORD ? 1 : 0);
}
