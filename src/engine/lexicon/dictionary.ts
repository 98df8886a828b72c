import { fold } from "../../languages/fold.ts";
import { requireLanguage } from "../../languages/index.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import { DOTTED_I } from "../turkish.ts";
import type { Alphabet } from "./alphabet.ts";
import { type Automaton, rankOf, symbolsOf } from "./automaton.ts";
import type { Contents, Sliced } from "./contents.ts";
import { BASIC, COMMON, type Flags, flagsOf, OFFENSIVE } from "./flags.ts";
import { packedLength, readContents, writeCompact, writePacked } from "./format.ts";
import { type Entry, type PackOptions, packWords } from "./pack-words.ts";
import { suitsTile } from "./plainer-rule.ts";
import { type Spellings, spellingsOf } from "./spellings.ts";

declare function setTimeout(callback: () => void): unknown;

/** How long `open` works before it pauses: about a frame. */
const SLICE_MS = 16;

/** What a dictionary knows of one word. */
export interface Listing {
  /** As tiles spell it, in lower case. */
  word: string;
  common: boolean;
  offensive: boolean;
  /** Present on the first words that a learner meets. */
  basic?: true;
  /** Present when the word is written otherwise. */
  spellings?: string[];
}

/** An immutable word list, packed so that it is searched where it lies. */
export class Dictionary implements Iterable<string> {
  /** How many words it has. Spellings that fold to the same tiles count once. */
  readonly size: number;
  /** The language whose rule folded it, if any. */
  readonly lang: string | undefined;
  /** @internal */ readonly alphabet: Alphabet;
  /** @internal */ readonly automaton: Automaton;
  /** @internal */ readonly flags: Flags;
  /** @internal */ readonly spellings: Spellings;
  readonly #contents: Contents;
  readonly #unaccented: Dictionary | undefined;

  private constructor(contents: Contents) {
    this.size = contents.words;
    this.lang = contents.lang;
    this.alphabet = contents.alphabet;
    this.automaton = contents.automaton;
    this.flags = contents.flags;
    this.spellings = contents.spellings;
    this.#contents = contents;
    this.#unaccented = contents.unaccented && new Dictionary(contents.unaccented);
  }

  /**
   * Packs words in any order and case; anything that is not made of letters is left out. A plain string counts as an
   * everyday word. Entries that fold to the same tiles become one word, with every spelling and flag of any of them.
   */
  static fromWords(words: Iterable<string | Entry>, { lang, maxNodes }: PackOptions = {}): Dictionary {
    if (lang === undefined) return new Dictionary(packWords(words, { maxNodes }));
    const { alphabet, respell } = requireLanguage(lang);
    return new Dictionary(packWords(words, { lang, maxNodes, rule: { alphabet, respell } }));
  }

  /**
   * Opens a dictionary file. Packed bytes are read in place, and copied only if they do not start at a multiple of four;
   * compact bytes are expanded. Pass `verified` to skip the checksum when a hash of the bytes has been checked already.
   */
  static fromBytes(source: Uint8Array | ArrayBuffer, { verified = false } = {}): Dictionary {
    const reading = read(source, verified);
    let slice = reading.next();
    while (!slice.done) slice = reading.next();
    return new Dictionary(slice.value);
  }

  /** `fromBytes` for a page: it expands compact bytes in short slices, and lets other tasks run between them. */
  static async open(source: Uint8Array | ArrayBuffer, { verified = false } = {}): Promise<Dictionary> {
    const reading = read(source, verified);
    let slice = reading.next();
    for (let resumed = Date.now(); !slice.done; slice = reading.next()) {
      if (Date.now() - resumed < SLICE_MS) continue;
      await new Promise<void>((resolve) => setTimeout(resolve));
      resumed = Date.now();
    }
    return new Dictionary(slice.value);
  }

  /** The size of the packed bytes, which is also the memory that the dictionary takes. */
  get byteLength(): number {
    return packedLength(this.#contents);
  }

  /** The dictionary as a file: packed, which opens at once, or `compact`, which gzips to less than half of that. */
  toBytes({ compact = false } = {}): Uint8Array<ArrayBuffer> {
    return compact ? writeCompact(this.#contents) : writePacked(this.#contents);
  }

  /** Typed text as this dictionary's tiles spell it. */
  fold(text: string): string {
    const folded = fold(text, this.#contents.rule);
    return folded.includes(DOTTED_I) && this.alphabet.numberOf(DOTTED_I) < 0
      ? folded.replaceAll(DOTTED_I, "i")
      : folded;
  }

  has(word: string): boolean {
    return this.lookup(word) !== undefined;
  }

  lookup(text: string): Listing | undefined {
    const word = this.fold(text);
    const symbols = this.alphabet.encode(word);
    const rank = symbols ? rankOf(this.automaton, this.alphabet, symbols) : -1;
    if (rank < 0) return undefined;
    const flags = flagsOf(this.flags, rank);
    const spellings = spellingsOf(this.spellings, rank, word);
    return {
      word,
      common: (flags & COMMON) !== 0,
      offensive: (flags & OFFENSIVE) !== 0,
      ...((flags & BASIC) !== 0 && { basic: true }),
      ...(spellings && { spellings }),
    };
  }

  /** The words as tiles spell them, in alphabetical order. */
  *[Symbol.iterator](): Iterator<string> {
    const { alphabet, automaton } = this;
    for (let rank = 0; rank < this.size; rank++) {
      yield alphabet.decode(symbolsOf(automaton, alphabet, rank, MAX_WORD_LETTERS * alphabet.width));
    }
  }

  /** The dictionary that searches use for these tiles: one with no language drops its accents for plain tiles. */
  forTiles(tiles: readonly string[]): Dictionary {
    const rule = this.#contents.unaccented?.rule;
    return rule && tiles.every((tile) => suitsTile(rule, tile)) ? this.#unaccented!.forTiles(tiles) : this;
  }
}

function read(source: Uint8Array | ArrayBuffer, verified: boolean): Sliced<Contents> {
  const bytes = ArrayBuffer.isView(source) ? source : new Uint8Array(source);
  return readContents(bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes), verified);
}
