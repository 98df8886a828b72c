import { type Alphabet, MAX_SYMBOLS } from "./alphabet.ts";
import { type Automaton, CHILDREN, EDGE_SIZE, END_OF_WORD, firstBit, MASK, ROOT, SKIPPED } from "./automaton.ts";
import { doubled } from "./doubled.ts";

/** How far behind the last edge a node looks for gaps. It keeps building linear and relatives close in memory. */
const GAP_WINDOW = 256;
/** The slots past the last edge that one search for room may look at. */
const MARGIN = 2 * MAX_SYMBOLS + 64;

/** A node before it has a place: its first `count` symbols, in order, and the nodes that they lead to. */
export class Draft {
  endsWord = false;
  count = 0;
  readonly symbols: number[] = [];
  readonly children: number[] = [];
}

/** Writes nodes into an automaton, children before their parents, each into the first gaps that fit it. */
export class NodeLayout {
  #edges: Int32Array;
  /** A bit for each slot. A taken slot that is not live holds a dead edge, which any number of nodes may share. */
  #taken: Int32Array;
  #live: Int32Array;
  #slotsUsed = 1;
  #firstGap = 1;
  /** By node: the edge that would lead to it, with the count of its words in place of SKIPPED. */
  #nodes: Int32Array;
  #nodeCount = 0;
  /** The symbols of the dead edges of the node in hand. */
  readonly #dead = new Int32Array(MAX_SYMBOLS);
  #deadCount = 0;

  constructor(
    private readonly alphabet: Alphabet,
    expected = { nodes: 0, slots: 0 },
  ) {
    const slots = expected.slots + GAP_WINDOW;
    this.#edges = new Int32Array(slots * EDGE_SIZE);
    this.#taken = new Int32Array(Math.ceil(slots / 32));
    this.#live = new Int32Array(this.#taken.length);
    this.#nodes = new Int32Array((expected.nodes + 1) * EDGE_SIZE);
    this.#taken[0] = this.#live[0] = 1 << ROOT;
  }

  get nodeCount(): number {
    return this.#nodeCount;
  }

  wordsBelow(node: number): number {
    return this.#nodes[node * EDGE_SIZE + SKIPPED]!;
  }

  /** Returns the node's number. They count from 0. */
  add(draft: Draft): number {
    const { symbols, children, count } = draft;
    const { bits, sharedBits } = this.alphabet;
    if ((this.#slotsUsed + MARGIN) * EDGE_SIZE > this.#edges.length) this.#grow();
    if (this.#nodeCount * EDGE_SIZE === this.#nodes.length) this.#nodes = doubled(this.#nodes);
    let mask = 0;
    for (let index = 0; index < count; index++) mask |= 1 << bits[symbols[index]!]!;
    if (sharedBits) this.#listDeadEdges(draft, mask);

    const firstSlot = this.#findRoom(draft);
    const edges = this.#edges;
    const nodes = this.#nodes;
    let words = draft.endsWord ? 1 : 0;
    for (let index = 0; index < count; index++) {
      const slot = firstSlot + symbols[index]!;
      const child = children[index]! * EDGE_SIZE;
      edges[slot * EDGE_SIZE + MASK] = nodes[child + MASK]!;
      edges[slot * EDGE_SIZE + CHILDREN] = nodes[child + CHILDREN]!;
      edges[slot * EDGE_SIZE + SKIPPED] = words;
      words += nodes[child + SKIPPED]!;
      if (sharedBits) this.#live[slot >> 5]! |= 1 << slot;
      this.#take(slot);
    }
    for (let index = 0; index < this.#deadCount; index++) this.#take(firstSlot + this.#dead[index]!);

    const node = this.#nodeCount * EDGE_SIZE;
    nodes[node + MASK] = draft.endsWord ? mask | END_OF_WORD : mask;
    nodes[node + CHILDREN] = firstSlot * EDGE_SIZE;
    nodes[node + SKIPPED] = words;
    return this.#nodeCount++;
  }

  finish(root: number): Automaton {
    for (const field of [MASK, CHILDREN]) this.#edges[ROOT + field] = this.#nodes[root * EDGE_SIZE + field]!;
    return this.#edges.subarray(0, this.#slotsUsed * EDGE_SIZE);
  }

  #listDeadEdges({ symbols, count }: Draft, mask: number): void {
    this.#deadCount = 0;
    for (let rest = mask; rest !== 0; rest &= rest - 1) {
      const sharing = this.alphabet.symbolsByBit[firstBit(rest)]!;
      for (let each = 0; sharing.length > 1 && each < sharing.length; each++) {
        let index = 0;
        while (index < count && symbols[index] !== sharing[each]) index++;
        if (index === count) this.#dead[this.#deadCount++] = sharing[each]!;
      }
    }
  }

  /** The first place in the window where every edge fits. It tries 32 places at a time. */
  #findRoom({ symbols, count }: Draft): number {
    if (count === 0) return 0;
    const taken = this.#taken;
    let gap = Math.max(this.#firstGap, this.#slotsUsed - GAP_WINDOW);
    while ((taken[gap >> 5]! >> gap) & 1) gap++;
    this.#firstGap = gap;
    if (count === 1 && this.#deadCount === 0 && gap >= symbols[0]!) return gap - symbols[0]!;
    for (let place = Math.max(0, gap - symbols[0]!); ; place += 32) {
      let unfit = 0;
      for (let index = 0; index < count && unfit !== -1; index++) unfit |= bitsFrom(taken, place + symbols[index]!);
      for (let index = 0; index < this.#deadCount; index++) unfit |= bitsFrom(this.#live, place + this.#dead[index]!);
      if (unfit !== -1) return place + firstBit(~unfit);
    }
  }

  #take(slot: number): void {
    this.#taken[slot >> 5]! |= 1 << slot;
    if (slot >= this.#slotsUsed) this.#slotsUsed = slot + 1;
  }

  #grow(): void {
    this.#edges = doubled(this.#edges);
    this.#taken = doubled(this.#taken);
    this.#live = doubled(this.#live);
  }
}

/** The 32 bits of a set that start at bit `at`. */
const bitsFrom = (set: Int32Array, at: number) => (set[at >> 5]! >>> at) | ((set[(at >> 5) + 1]! << 1) << ~at);
