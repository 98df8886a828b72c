import { type FoldRule, fold, isAToZ } from "../../languages/fold.ts";
import { requireLanguage } from "../../languages/index.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import { Alphabet } from "./alphabet.ts";
import { type Automaton, rankOf, symbolsOf } from "./automaton.ts";
import { COMMON, type Flags, flagsOf, OFFENSIVE } from "./flags.ts";
import { unpack } from "./format.ts";
import { type Entry, type PackOptions, packWords } from "./pack-words.ts";
import { type Spellings, spellingsOf } from "./spellings.ts";

/** What a dictionary knows of one word. */
export interface Listing {
  /** As tiles spell it, in lower case. */
  word: string;
  common: boolean;
  offensive: boolean;
  /** Present when the word is written otherwise. */
  spellings?: string[];
}

/** An immutable word list, packed into one buffer and searched where it lies. */
export class Dictionary implements Iterable<string> {
  /** How many words it has. Spellings that fold to the same tiles count once. */
  readonly size: number;
  /** The language whose rule folded it, if any. */
  readonly lang: string | undefined;
  /** @internal */ readonly alphabet: Alphabet;
  /** @internal */ readonly automaton: Automaton;
  /** @internal */ readonly flags: Flags;
  /** @internal */ readonly spellings: Spellings;
  readonly #rule: FoldRule | undefined;
  readonly #unaccented: Dictionary | undefined;
  readonly #bytes: Uint8Array;

  private constructor(bytes: Uint8Array, verified: boolean) {
    const { description, automaton, flags, spellings, unaccented } = unpack(bytes, verified);
    this.size = description.words;
    this.lang = description.lang;
    this.alphabet = new Alphabet(description.letters);
    this.automaton = automaton;
    this.flags = flags;
    this.spellings = spellings;
    this.#rule = description.rule;
    this.#unaccented = unaccented.length > 0 && !description.rule ? new Dictionary(unaccented, true) : undefined;
    this.#bytes = bytes;
  }

  /**
   * Packs words in any order and case; anything that is not made of letters is left out. A plain string counts as an
   * everyday word. Entries that fold to the same tiles become one word, with every spelling and flag of any of them.
   */
  static fromWords(words: Iterable<string | Entry>, { lang, maxNodes }: PackOptions = {}): Dictionary {
    if (lang === undefined) return new Dictionary(packWords(words, { maxNodes }), true);
    const { alphabet, respell } = requireLanguage(lang);
    return new Dictionary(packWords(words, { lang, maxNodes, rule: { alphabet, respell } }), true);
  }

  /**
   * Reads packed bytes in place; only bytes that do not start at a multiple of four are copied. Pass `verified` to skip
   * the checksum when a hash of the bytes has been checked already.
   */
  static fromBytes(source: Uint8Array | ArrayBuffer, { verified = false } = {}): Dictionary {
    const bytes = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
    return new Dictionary(bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes), verified);
  }

  get byteLength(): number {
    return this.#bytes.length;
  }

  /** A copy of the packed bytes. */
  toBytes(): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#bytes);
  }

  /** Typed text as this dictionary's tiles spell it. */
  fold(text: string): string {
    return fold(text, this.#rule);
  }

  has(word: string): boolean {
    return this.lookup(word) !== undefined;
  }

  lookup(text: string): Listing | undefined {
    const word = this.fold(text);
    const symbols = this.alphabet.encode(word);
    const rank = symbols ? rankOf(this.automaton, symbols) : -1;
    if (rank < 0) return undefined;
    const flags = flagsOf(this.flags, rank);
    const spellings = spellingsOf(this.spellings, rank, word);
    return {
      word,
      common: (flags & COMMON) !== 0,
      offensive: (flags & OFFENSIVE) !== 0,
      ...(spellings && { spellings }),
    };
  }

  /** The words as tiles spell them, in alphabetical order. */
  *[Symbol.iterator](): Iterator<string> {
    const { alphabet, automaton } = this;
    for (let rank = 0; rank < this.size; rank++) {
      yield alphabet.decode(symbolsOf(automaton, rank, MAX_WORD_LETTERS * alphabet.width));
    }
  }

  /** The dictionary that searches use for these tiles: one with no language drops its accents for tiles in A–Z. */
  forTiles(tiles: readonly string[]): Dictionary {
    return this.#unaccented && tiles.every(isAToZ) ? this.#unaccented : this;
  }
}
