/**
 * How a language's dictionary is built: the `recipe` export of its file in `data/`. Only the build imports it, so it
 * reaches no bundle. Paths start at the project's root. Lists are split by white space; in a pattern, `*` is any
 * letters and `(a|b|)` is a choice. The built-in languages' lists are model-labelled.
 */
export interface Recipe {
  readonly sources: readonly Source[];
  /** A JSON array or a word file, the most frequent word first. It decides which words are everyday ones. */
  readonly frequencies: string;
  /** The files whose text travels with the packed dictionary. */
  readonly licences: readonly string[];
  /** For a list too large to pack whole: longer words are kept only if they are frequent. */
  readonly maxLetters?: number;
  /** A word in A–Z without one of these is taken for an abbreviation. By default a, e, i, o, u and y. */
  readonly vowels?: string;
  /** Set where nouns take a capital, as in German. Otherwise a capital marks a name, which is left out. */
  readonly nouns?: CapitalisedNouns;
  /** Endings of nouns, as regular expressions, and what each becomes in the plural. A plural shares its noun's picture. */
  readonly plurals?: Readonly<Record<string, string>>;
  /** Real words that the sources lack, or that look like abbreviations, roman numerals or names. */
  readonly add?: string;
  /** Patterns for abbreviations, names and slips in the sources. */
  readonly remove?: string;
  /** Patterns for real words that are no everyday words for a child, though frequent as names, slang or English. */
  readonly rare?: string;
  /** Patterns for offensive words. They match the tiles, so accents and capitals do not count. */
  readonly block?: string;
  /** Patterns for harmless spellings that `block` would catch. Their tiles are shown, in these spellings alone. */
  readonly allow?: string;
}

export interface Source {
  /** A cspell trie (`.trie`, `.trie.gz`), a JSON array or a word file. */
  readonly file: string;
  /** Which of its words are everyday ones: by default the frequent ones. `long` is those of four letters or more. */
  readonly everyday?: "all" | "frequent" | "long" | "none";
  readonly attested?: Attested;
}

/**
 * For a trie that holds the parts of compounds and not the compounds themselves. Its parts allow any amount of
 * nonsense, so a compound is a word only if this second list has it.
 */
export interface Attested {
  readonly file: string;
  /** Longer words are kept only if they are frequent. */
  readonly maxLetters: number;
  /** A listed or frequent stem, such as the imperative lern, is a word too if the trie has it with all of these. */
  readonly verbEndings?: string;
}

/** What tells a noun from a name when both have a capital: a name takes no ending but -s, and ends no compound. */
export interface CapitalisedNouns {
  /** The other endings that nouns take. */
  readonly inflections: string;
  /** Longer words are not tested: too many of them are nouns with no plural. */
  readonly maxNameLetters: number;
  /** Nouns that the test takes for names. */
  readonly keep: string;
  /** Names that it takes for nouns. */
  readonly names: string;
}
