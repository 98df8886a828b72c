import { fold } from "../../src/languages/fold.ts";
import type { Language } from "../../src/languages/language.ts";
import { split } from "./files.ts";
import { Frequencies, keyOf } from "./frequency.ts";
import type { Family } from "./hunspell.ts";
import { isRomanNumeral, nonWordTest } from "./non-words.ts";
import { matcher } from "./patterns.ts";
import type { Recipe, Source } from "./recipe.ts";
import { type EmojiWords, inflector, readEmojiWords, readFamilies, readWords } from "./sources.ts";

const LOWER_CASE = /^[\p{Ll}·]+$/u;
const CAPITALISED = /^\p{Lu}[\p{Ll}·]+$/u;

/** A longer word seldom shares its tiles with another by chance. */
const SHORT_WORD = 6;

/** A word that English ranks this many times higher is mostly there as English. */
const ENGLISH_LEAD = 8;

export interface Kept extends Family {
  readonly everyday?: Source["everyday"];
}

/** The families of a language's sources, without names and abbreviations, and what is known of their use. */
export class Vocabulary {
  readonly families: Kept[] = [];
  readonly frequencies: Frequencies;
  readonly usage: Frequencies;
  readonly emoji: EmojiWords;
  /** In lower case, the forms with which compounds start. */
  readonly heads = new Set<string>();
  readonly #english: Frequencies | undefined;
  /** Each form of a name, with the name. */
  readonly #names: Map<string, string>;
  /** By tiles, for the forms that are in use. */
  readonly #byForm = new Map<string, Kept[]>();
  /** The words that are no names, capital or not. */
  readonly #nouns: Set<string>;
  readonly #onTiles: RegExp;
  readonly #vowel: RegExp;
  readonly #isRemoved: (word: string) => boolean;
  readonly #isNonWord: (form: string, family: Family) => boolean;

  constructor(
    readonly language: Language,
    readonly recipe: Recipe,
  ) {
    const { frequencies, usage, english, names = [], sources, vowels } = recipe;
    this.frequencies = new Frequencies(readWords(frequencies));
    this.usage = usage ? new Frequencies(readWords(usage)) : this.frequencies;
    this.emoji = readEmojiWords(recipe.emoji);
    this.#english = english ? new Frequencies(readWords(english)) : undefined;
    this.#names = new Map(names.flatMap(readWords).map((name) => [keyOf(name), keyOf(name)]));
    this.#onTiles = new RegExp(`^[${language.alphabet}]+$`);
    this.#vowel = new RegExp(vowels ? `[${vowels}]` : "[aeiouy]|[^a-z]");
    this.#isRemoved = matcher(recipe.remove);
    this.#isNonWord = nonWordTest(recipe);
    this.#nouns = new Set([
      ...sources.flatMap(({ file, nouns }) => (nouns ? readWords(file) : [])),
      ...split(recipe.add),
    ]);

    for (const source of sources) this.#read(source);
    for (const word of split(recipe.add)) this.#keep({ lemma: word, forms: [word] });
    if (recipe.sister) this.frequencies.strikeOut(this.#wordsOnlyIn(recipe.sister));
  }

  tilesOf(word: string): string {
    return this.#onTiles.test(word) ? word : fold(word, this.language);
  }

  /** The families that have a form in use with this word's tiles. */
  familiesOf(word: string): readonly Kept[] {
    return this.#byForm.get(this.tilesOf(word)) ?? [];
  }

  has(word: string): boolean {
    return this.familiesOf(word).length > 0;
  }

  /** Whether something or someone is called so. It may be a word as well. */
  isName(word: string): boolean {
    return this.#names.has(keyOf(word));
  }

  /** The name for which this word may mostly stand. */
  nameOf(word: string): string | undefined {
    if (this.recipe.manySurnames && !this.#english?.has(word)) return undefined;
    return this.#names.get(keyOf(word));
  }

  isMostlyEnglish(word: string): boolean {
    return this.#english !== undefined && this.#english.rankOf(word) * ENGLISH_LEAD < this.usage.rankOf(word);
  }

  /** Adds those of a family's forms that are words. */
  add(family: Kept, maxLetters = this.recipe.maxLetters ?? Number.POSITIVE_INFINITY): void {
    if (family.lemma.length > maxLetters && !family.forms.some((form) => this.#isInUse(form))) return;
    const isInflected = (form: string) => form !== family.lemma && this.#isInUse(form);
    if (isRomanNumeral(family.lemma) && !family.forms.some(isInflected)) return;
    const forms = family.forms.filter((form) => this.#isWord(form) && !this.#isNonWord(form, family));
    if (forms.length > 0) this.#keep({ lemma: family.lemma, forms, everyday: family.everyday });
  }

  #read({ file, only, maxLetters, hidesNames, everyday, paradigms }: Source): void {
    const inflect = paradigms && inflector(this.recipe.sources[0]?.file ?? "", file, paradigms);
    const isWanted = matcher(only);
    // A plain list only fills a Hunspell dictionary's gaps. Its other spellings of the same tiles are mostly odd ones.
    const isSupplement = !file.endsWith(".dic") && this.recipe.sources[0]?.file.endsWith(".dic");
    for (const listed of readFamilies(file)) {
      const { lemma, forms, heads = [] } = listed;
      if (only && !isWanted(lemma)) continue;
      if (forms.length > 0 && !LOWER_CASE.test(lemma) && !this.#nouns.has(lemma)) {
        this.#noteName(listed);
        continue;
      }
      for (const head of heads) this.heads.add(head.toLowerCase());
      if ((isSupplement && this.#covers(lemma)) || (hidesNames && this.isName(lemma))) continue;
      this.add({ ...(inflect?.(lemma) ?? listed), everyday }, maxLetters);
    }
  }

  #noteName({ lemma, forms }: Family): void {
    for (const form of forms) {
      // Where nouns take a capital, a source may list a noun's plural apart from it.
      if (this.#isInUse(form) && !this.#nouns.has(form)) this.#names.set(keyOf(form), keyOf(lemma));
    }
  }

  /** A long noun is no odd spelling of a verb with the same tiles: Frühstück, frühstück. */
  #covers(word: string): boolean {
    const isLongNoun = word.length > SHORT_WORD && CAPITALISED.test(word);
    return this.familiesOf(word).some(({ forms }) => !isLongNoun || forms.includes(word));
  }

  #wordsOnlyIn(address: string): string[] {
    const isForeign = (form: string) => this.frequencies.has(form) && !this.has(form) && !this.isName(form);
    return Array.from(readFamilies(address), ({ forms }) => forms.filter(isForeign)).flat();
  }

  #isInUse(word: string): boolean {
    return this.usage.has(word) || (this.frequencies !== this.usage && this.frequencies.has(word));
  }

  #isWord(form: string): boolean {
    // A letter alone is no word, even where it takes two tiles (œ, ä).
    if (form.length < 2) return false;
    const tiles = this.tilesOf(form);
    const isPlain = LOWER_CASE.test(form) || (this.recipe.capitalisedNouns === true && CAPITALISED.test(form));
    return isPlain && this.#onTiles.test(tiles) && this.#vowel.test(tiles) && !this.#isRemoved(form);
  }

  #keep(family: Kept): void {
    this.families.push(family);
    for (const form of family.forms) {
      if (this.#isInUse(form)) this.#byForm.set(this.tilesOf(form), [...this.familiesOf(form), family]);
    }
  }
}
