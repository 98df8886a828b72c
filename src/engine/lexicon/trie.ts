import { fold, lettersOf, lowerCase } from "../../languages/fold.ts";
import { compareLetters } from "./alphabet.ts";

class TrieNode {
  readonly children = new Map<string, TrieNode>();
  /** The word that ends here, if one does. */
  word: string | undefined;
}

const spell = (word: string) => lettersOf(fold(word));

/** A mutable, case-insensitive set of words. To search with it, pack it: `Dictionary.fromWords(trie)`. */
export class Trie implements Iterable<string> {
  #root = new TrieNode();
  #size = 0;

  constructor(words: Iterable<string> = []) {
    for (const word of words) this.add(word);
  }

  /** False if the word was there already. */
  add(word: string): boolean {
    let node = this.#root;
    for (const letter of spell(word)) {
      const child = node.children.get(letter) ?? new TrieNode();
      node.children.set(letter, child);
      node = child;
    }
    if (node.word !== undefined) return false;
    node.word = lowerCase(word);
    this.#size++;
    return true;
  }

  contains(word: string): boolean {
    return this.#find(word)?.word !== undefined;
  }

  /** A whole word is a prefix of itself. */
  containsPrefix(prefix: string): boolean {
    return this.#size > 0 && this.#find(prefix) !== undefined;
  }

  /** True if the word was there. Prefixes that led only to it go too. */
  remove(word: string): boolean {
    const letters = spell(word);
    const trail = [this.#root];
    for (const letter of letters) {
      const child = trail.at(-1)!.children.get(letter);
      if (!child) return false;
      trail.push(child);
    }
    let node = trail.pop()!;
    if (node.word === undefined) return false;
    node.word = undefined;
    this.#size--;
    while (trail.length > 0 && node.word === undefined && node.children.size === 0) {
      node = trail.pop()!;
      node.children.delete(letters[trail.length]!);
    }
    return true;
  }

  size(): number {
    return this.#size;
  }

  clear(): void {
    this.#root = new TrieNode();
    this.#size = 0;
  }

  /** The words in lower case and alphabetical order. */
  *[Symbol.iterator](): Iterator<string> {
    const pending = [this.#root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      if (node.word !== undefined) yield node.word;
      for (const [, child] of [...node.children].sort(([a], [b]) => compareLetters(b, a))) pending.push(child);
    }
  }

  #find(prefix: string): TrieNode | undefined {
    let node: TrieNode | undefined = this.#root;
    for (const letter of spell(prefix)) node = node?.children.get(letter);
    return node;
  }
}
