import { importTrie, type TrieNode } from "cspell-trie-lib";
import { isSpellable } from "../../src/languages/fold.ts";
import { readText, split } from "./files.ts";

/** cspell's mark on the side where a part of a compound joins another: `Bahn+`, `+hof`. */
export const JOIN = "+";

/**
 * The words of a cspell trie, a JSON array or a word file, in its order. Entries with anything but letters are left
 * out, which in a trie takes out cspell's forbidden words and unaccented copies too.
 */
export function readWords(path: string, { withParts = false } = {}): string[] {
  const text = readText(path);
  if (/\.trie(\.gz)?$/.test(path)) return wordsOfTrie(importTrie(text), withParts);
  const entries: string[] = path.endsWith(".json") ? JSON.parse(text) : split(text.normalize("NFC"));
  return entries.filter(isSpellable);
}

function wordsOfTrie(root: TrieNode, withParts: boolean): string[] {
  // Endings are shared by thousands of words, so each node's edges are sifted once.
  const edges = new Map<TrieNode, [string, TrieNode][]>();
  const isWanted = (edge: string) => /\p{L}/u.test(edge) || (withParts && edge === JOIN);
  const words: string[] = [];
  const visit = (node: TrieNode, prefix: string) => {
    if (node.f) words.push(prefix);
    let next = edges.get(node);
    if (!next) {
      next = Object.entries(node.c ?? {}).filter(([edge]) => isWanted(edge));
      edges.set(node, next);
    }
    for (const [letter, child] of next) visit(child, prefix + letter);
  };
  visit(root, "");
  return words;
}
