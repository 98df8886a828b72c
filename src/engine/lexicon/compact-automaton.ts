/**
 * The automaton in the compact form, which is made to gzip well.
 *
 * Nodes are written depth first, children before their parent, and numbered from 1 in that order. A node is the list of
 * its edges, a byte for each. Most edges are the first to reach their target, and need not name it: the reader keeps a
 * stack of the nodes that nothing points to yet, and takes the target from there. The other edges name their targets by
 * number, in a second stream, because gzip does better on two streams of like bytes than on one that mixes them.
 *
 * The words "at" and "it" give two nodes:
 *
 *     node 1   t → node 0, the leaf    edges: t (last)               targets: 0
 *     node 2   a → node 1, i → node 1  edges: a (first), i (last)    targets: 1
 */
import type { Alphabet } from "./alphabet.ts";
import { type Automaton, CHILDREN, EDGE_SIZE, END_OF_WORD, follow, MASK, ROOT } from "./automaton.ts";
import type { Sliced } from "./contents.ts";
import { Draft, NodeLayout } from "./node-layout.ts";
import { NumberReader, NumberWriter } from "./number-stream.ts";
import { damaged } from "./sections.ts";

/** The size of the expanded automaton, so that the reader can allocate it in one piece. */
export interface AutomatonSize {
  readonly nodes: number;
  readonly slots: number;
}

interface CompactAutomaton {
  readonly size: AutomatonSize;
  readonly edges: Uint8Array;
  readonly targets: Uint8Array;
}

// An edge's code is `symbol * KINDS + kind`. The kind says whether the edge is its node's last, and a last edge also says
// whether a word ends at that node. Add FIRST_TO_REACH if the edge is the first to reach its target.
const NOT_LAST = 0;
const LAST = 2;
const LAST_AND_WORD_ENDS = 4;
const FIRST_TO_REACH = 1;
const KINDS = 6;
/** A code of this or more takes two bytes: 300 is written 255, 45. */
const LONG_CODE = 255;

/** Node 0 is the one with no edges. It is not written. */
const LEAF = 0;

/** Stands for a target that the reader has yet to take from its stack. */
const ON_THE_STACK = -1;

/** A few milliseconds of work on a slow phone. */
const NODES_PER_SLICE = 1024;

export function compactAutomaton(automaton: Automaton, alphabet: Alphabet): CompactAutomaton {
  const edges: number[] = [];
  const targets = new NumberWriter();
  const symbols = [...alphabet.bits.keys()];
  const numbers = new Map<string, number>();

  /** Writes the node that an edge leads to, after its children, unless it is written already. Returns its number. */
  function write(edge: number): number {
    const mask = automaton[edge + MASK]!;
    if ((mask & ~END_OF_WORD) === 0) return LEAF;
    const identity = `${automaton[edge + CHILDREN]} ${mask}`;
    const known = numbers.get(identity);
    if (known !== undefined) return known;

    const children = symbols.flatMap((symbol) => {
      const child = follow(automaton, alphabet, edge, symbol);
      const writtenBefore = numbers.size;
      return child < 0 ? [] : { symbol, target: write(child), isFirst: numbers.size > writtenBefore };
    });
    for (const [index, { symbol, target, isFirst }] of children.entries()) {
      const place = index < children.length - 1 ? NOT_LAST : mask & END_OF_WORD ? LAST_AND_WORD_ENDS : LAST;
      const code = symbol * KINDS + place + (isFirst ? FIRST_TO_REACH : 0);
      edges.push(...(code < LONG_CODE ? [code] : [LONG_CODE, code - LONG_CODE]));
      if (!isFirst) targets.write(target);
    }
    const number = numbers.size + 1;
    numbers.set(identity, number);
    return number;
  }

  write(ROOT);
  const size = { nodes: numbers.size + 1, slots: automaton.length / EDGE_SIZE };
  return { size, edges: Uint8Array.from(edges), targets: targets.finish() };
}

export function* expandAutomaton(compact: CompactAutomaton, alphabet: Alphabet, words: number): Sliced<Automaton> {
  const reader = new NodeReader(compact, alphabet, words);
  while (reader.readNodes(NODES_PER_SLICE)) yield;
  const { layout } = reader;
  const root = layout.nodeCount - 1;
  if (layout.wordsBelow(root) !== words) throw damaged();
  return layout.finish(root);
}

class NodeReader {
  readonly layout: NodeLayout;
  readonly #edges: Uint8Array;
  readonly #targets: NumberReader;
  readonly #symbols: number;
  readonly #draft = new Draft();
  /** The nodes that no edge has reached yet, the newest last. */
  readonly #unreached: number[] = [];
  #at = 0;

  constructor({ size, edges, targets }: CompactAutomaton, alphabet: Alphabet, words: number) {
    this.#edges = edges;
    this.#targets = new NumberReader(targets);
    this.#symbols = alphabet.bits.length;
    // A damaged file may state any size, so allocate no more than its edges could fill.
    const within = (stated: number) => Math.min(stated >>> 0, 2 * edges.length);
    this.layout = new NodeLayout(alphabet, { nodes: within(size.nodes), slots: within(size.slots) });
    // The leaf ends a word, unless the dictionary is empty and the leaf is its root.
    this.#draft.endsWord = words > 0;
    this.layout.add(this.#draft);
  }

  /** Reads up to `most` nodes, and says whether any are left. */
  readNodes(most: number): boolean {
    for (let left = most; left > 0 && this.#at < this.#edges.length; left--) this.#readNode();
    return this.#at < this.#edges.length;
  }

  #readNode(): void {
    const draft = this.#draft;
    const { symbols, children } = draft;
    const edges = this.#edges;
    const { nodeCount } = this.layout;
    let at = this.#at;
    let count = 0;
    let kind = NOT_LAST;
    for (let previous = -1; kind < LAST; count++) {
      let code = edges[at++]!;
      if (code === LONG_CODE) code += edges[at++]!;
      const symbol = (code / KINDS) | 0;
      kind = code - symbol * KINDS;
      const target = kind & FIRST_TO_REACH ? ON_THE_STACK : this.#targets.read();
      if (!(symbol > previous && symbol < this.#symbols && target < nodeCount)) throw damaged();
      symbols[count] = previous = symbol;
      children[count] = target;
    }
    // The stack has the last edge's target on top.
    for (let index = count - 1; index >= 0; index--) {
      if (children[index] !== ON_THE_STACK) continue;
      if (this.#unreached.length === 0) throw damaged();
      children[index] = this.#unreached.pop()!;
    }
    this.#at = at;
    draft.count = count;
    draft.endsWord = kind >= LAST_AND_WORD_ENDS;
    this.#unreached.push(this.layout.add(draft));
  }
}
