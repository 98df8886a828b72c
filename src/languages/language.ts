import type { FoldRule } from "./fold.ts";

/** A built-in language. Each is the `language` export of one file in `data/`, and the build finds them all. */
export interface Language extends FoldRule {
  /** The value of the `lang` option, and the file's name. */
  readonly code: string;
  /** The language's name for itself. */
  readonly name: string;
  /**
   * Dice by the board's side, split by spaces. A small letter joins the face before it (`Qu`); `#` is blocked.
   * A released set never changes, not even in its order: seeds and shared links stand for its rolls.
   */
  readonly dice: Readonly<Record<4 | 5 | 6, string>>;
  /** Whose words these are. */
  readonly credit: Credit;
}

export interface Credit {
  readonly name: string;
  readonly authors: string;
  readonly licence: string;
  readonly url: string;
}

/**
 * How a language's dictionary is built: the `recipe` export of its file in `data/`. Only the build imports it, so it
 * reaches no bundle. Paths start at the project's root, and lists of words are split by white space.
 */
export interface Recipe {
  readonly sources: readonly Source[];
  /** A JSON array or a word file, the most frequent word first. It decides which words are everyday ones. */
  readonly frequencies: string;
  /** The files whose text travels with the packed dictionary. */
  readonly licences: readonly string[];
  /** Set where nouns are written with a capital. Otherwise a capital marks a name, which is left out. */
  readonly capitalisedNouns?: boolean;
  /** Real words that the sources lack. */
  readonly add?: string;
  /** Abbreviations, names and slips in the sources. */
  readonly remove?: string;
  /** Offensive words. */
  readonly block?: string;
  /** Harmless words that `block` would catch. */
  readonly allow?: string;
}

export interface Source {
  /** A cspell trie (`.trie`, `.trie.gz`) or a word file. */
  readonly file: string;
  /** Which of its words are everyday ones. By default, the frequent ones. */
  readonly everyday?: "all" | "frequent" | "frequent-and-long" | "none";
}
