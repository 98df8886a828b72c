import { Refusal } from "../../refusal.ts";
import { type Alphabet, MAX_SYMBOLS } from "./alphabet.ts";
import type { Automaton } from "./automaton.ts";
import { Draft, NodeLayout } from "./node-layout.ts";

/**
 * Builds the minimal automaton from words that arrive in order (Daciuk and others, 2000). Only the latest word's
 * path is open; a node that is left behind is merged with an equal one or written out, so the trie never exists whole.
 */
export class AutomatonBuilder {
  readonly #layout: NodeLayout;
  readonly #bySignature = new Map<string | number, number>();
  /** By depth: the nodes on the latest word's path, which later words may still add to. */
  readonly #path = [new Draft()];
  #latest: readonly number[] = [];

  constructor(
    alphabet: Alphabet,
    private readonly maxNodes = Number.POSITIVE_INFINITY,
  ) {
    this.#layout = new NodeLayout(alphabet);
  }

  /** Adds a word that sorts after every one before it. */
  add(symbols: readonly number[]): void {
    let shared = 0;
    while (shared < symbols.length && symbols[shared] === this.#latest[shared]) shared++;
    this.#closeBelow(shared);
    while (this.#path.length <= symbols.length) this.#path.push(new Draft());
    this.#path[symbols.length]!.endsWord = true;
    this.#latest = symbols;
  }

  finish(): Automaton {
    this.#closeBelow(0);
    return this.#layout.finish(this.#close(this.#path[0]!));
  }

  #closeBelow(kept: number): void {
    for (let depth = this.#latest.length; depth > kept; depth--) {
      const parent = this.#path[depth - 1]!;
      parent.symbols[parent.count] = this.#latest[depth - 1]!;
      parent.children[parent.count++] = this.#close(this.#path[depth]!);
    }
  }

  /** The number of the draft's node. The draft is left empty for the next word. */
  #close(draft: Draft): number {
    const signature = signatureOf(draft);
    let node = this.#bySignature.get(signature);
    if (node === undefined) {
      if (this.#layout.nodeCount >= this.maxNodes) throw new Refusal("too-large", (texts) => texts.tooManyNodes);
      node = this.#layout.add(draft);
      this.#bySignature.set(signature, node);
    }
    draft.endsWord = false;
    draft.count = 0;
    return node;
  }
}

/** The same for equal nodes only. Most nodes have one child or none, and a number is a cheaper key than a string. */
function signatureOf({ endsWord, count, symbols, children }: Draft): string | number {
  const end = endsWord ? 1 : 0;
  if (count === 0) return -1 - end;
  if (count === 1) return (children[0]! * MAX_SYMBOLS + symbols[0]!) * 2 + end;
  const parts = [end];
  for (let index = 0; index < count; index++) parts.push(children[index]! * MAX_SYMBOLS + symbols[index]!);
  return parts.join();
}
