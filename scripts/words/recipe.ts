/**
 * How a language's words are derived: the `recipe` export of its file in `recipes/`. Files are named by the addresses
 * of `packages.ts`. Lists are split by white space; in a pattern, `*` is any letters and `(a|b|)` is a choice.
 */
export interface Recipe extends WrittenLists {
  readonly sources: readonly Source[];
  /** A list with the most frequent word first. It decides which words are everyday ones. */
  readonly frequencies: string;
  /** A longer list of that kind, from other texts. It shows which words are in use. By default `frequencies`. */
  readonly usage?: string;
  /** The frequencies of English, whose words turn up in every language's texts. */
  readonly english?: string;
  /** Lists of names, beside those that the sources write with a capital. */
  readonly names?: readonly string[];
  /** A Hunspell dictionary of a sister language that shares the frequency list. Words that only it has are struck out. */
  readonly sister?: string;
  /** CLDR's words for emoji, which are rich in food, toys and recent loans. Those in use are added. */
  readonly emoji?: readonly string[];
  /** What the result is under: a licence that every source allows. */
  readonly licence: string;
  /** The files whose text travels with the words. `#PATH` picks that path's paragraph of a Debian copyright file. */
  readonly notices: readonly string[];

  /** Set where nouns take a capital, as in German. Only sources with `nouns` can then tell them from names. */
  readonly capitalisedNouns?: boolean;
  /** Set where words have many forms: the rarer forms of a frequent lemma are then everyday words too. */
  readonly manyForms?: boolean;
  /** Set once `rare` lists the names and English among the frequent words. No word is then passed over on suspicion. */
  readonly sifted?: boolean;
  /** Set where a great many words are surnames too. Only the names that English texts have then raise suspicion. */
  readonly manySurnames?: boolean;
  /** For a list too large to ship whole: a longer lemma is kept only if one of its forms is in use. */
  readonly maxLetters?: number;
  /** A word without one of these is taken for an abbreviation. By default a, e, i, o, u, y and all letters past A–Z. */
  readonly vowels?: string;

  /** Adds the compounds that the Hunspell source allows and this list has, if they are in use. */
  readonly compounds?: string;
  /** Adds a word in use if one of these makes a known word of it, such as a diminutive its noun. */
  readonly derived?: Rewrites;
  /** How an added word makes its plural. */
  readonly plurals?: Rewrites;

  /** Patterns for spellings to leave out, unless they are frequent, where their tiles spell an everyday word. */
  readonly minor?: string;
  /** The forms that stand only before a hyphen or in speech, which a spelling checker accepts all the same. */
  readonly bound?: BoundForms;
  /** For a source that holds fragments or makes up forms: what a short word needs to be believed. */
  readonly confirmation?: Confirmation;
}

export const LIST_NAMES = ["add", "remove", "brands", "everyday", "rare", "block", "allow", "harmless"] as const;

/** A built-in language has these in `data/sources/words`. They are model-labelled. */
export interface WrittenLists {
  /** Real words that the sources lack, or that look like abbreviations, roman numerals, names or bound forms. */
  readonly add?: string;
  /** Patterns for abbreviations, names, fragments and slips in the sources. */
  readonly remove?: string;
  /** Brands that the sources write in lower case. Each takes its forms with it. */
  readonly brands?: string;
  /** Patterns for frequent words that are everyday ones, though they look like names, English or abbreviations. */
  readonly everyday?: string;
  /** Patterns for real words that are no hint for a child: slang, insults, and words frequent as something else. */
  readonly rare?: string;
  /** Patterns for offensive words. They match the tiles, and a lemma that they match takes its forms with it. */
  readonly block?: string;
  /** Patterns for harmless spellings that `block` would catch. Their tiles are shown, in these spellings alone. */
  readonly allow?: string;
  /** Words on the public lists of profanity that stay unflagged, being mild or harmless in their usual sense. */
  readonly harmless?: string;
}

export interface BoundForms {
  /** A regular expression for the end of the lemmas that have such forms. By default all have. */
  readonly lemmas?: string;
  /** A form is bound if one of these makes another form of its lemma: podemo(-nos), podemos. */
  readonly whole: Rewrites;
}

export interface Confirmation {
  /** A word up to this long is kept only if one of the lists has it, or it is regular. */
  readonly maxLetters: number;
  readonly lists: readonly string[];
  /** A form of a lemma that inflects is regular if one of these makes that lemma of it. */
  readonly regular?: Rewrites;
}

/** Regular expressions for the ends of words, each with its replacements split by `|`. */
export type Rewrites = Readonly<Record<string, string>>;

export interface Source {
  /** A Hunspell dictionary (`.dic`), a JSON array or a word file. */
  readonly file: string;
  /** Which of its words are everyday ones: by default the frequent ones. `long` is those of four letters or more. */
  readonly everyday?: "all" | "frequent" | "long" | "none";
  /** Patterns for the lemmas to take from it. By default all. */
  readonly only?: string;
  /** In place of the recipe's. 0 where most of its lemmas are known only to lexicons. */
  readonly maxLetters?: number;
  /** Set if it has no names, so that its words with a capital are nouns. */
  readonly nouns?: boolean;
  /** Set if it writes names in lower case. */
  readonly hidesNames?: boolean;
  /** For a list of lemmas: how to inflect them. The first that fits counts. */
  readonly paradigms?: readonly Paradigm[];
}

export interface Paradigm {
  /** A regular expression for the lemma's end. */
  readonly ending: string;
  /** Other endings, split by `|`. The list must have the lemma with one of them too, as proof of its kind. */
  readonly witnesses?: string;
  /** The flags of such a lemma in the recipe's first source. */
  readonly flags: string;
}
