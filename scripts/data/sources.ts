import { importTrie, type TrieNode } from "cspell-trie-lib";
import { isSpellable } from "../../src/languages/fold.ts";
import { readText, split } from "./files.ts";

/** The words of a cspell trie, a JSON array or a word file, in its order. Entries with anything but letters are left out. */
export function readWords(path: string): string[] {
  const text = readText(path);
  if (/\.trie(\.gz)?$/.test(path)) return wordsOfTrie(importTrie(text));
  const entries: string[] = path.endsWith(".json") ? JSON.parse(text) : split(text);
  return entries.filter(isSpellable);
}

/** Edges that are no letters lead to cspell's own marks: forbidden words, parts of compounds, unaccented copies. */
function wordsOfTrie(root: TrieNode): string[] {
  const words: string[] = [];
  const visit = (node: TrieNode, prefix: string) => {
    if (node.f) words.push(prefix);
    for (const letter in node.c) if (isSpellable(letter)) visit(node.c[letter] as TrieNode, prefix + letter);
  };
  visit(root, "");
  return words;
}
