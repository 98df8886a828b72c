// From an entry as a list writes it to its head word: "die Katze, -n" is Katze, and "parler (à qn)" is parler.
import { lowerCase } from "../../../languages/fold.ts";
import { listFactsOf } from "../../../languages/list-facts.ts";
import type { Dictionary } from "../dictionary.ts";

export const NOTE = /\([^()]{0,80}\)|\[[^[\]]{0,80}\]|\{[^{}]{0,80}\}|<[^<>]{0,80}>/g;
/** An ending of the plural or the feminine, such as -e, ¨-er or -. */
export const ENDING = /^["¨=]{0,2}[-–~¨][-¨"()/\p{L}]{0,8}$/u;

const WORD_CLASSES = "m f n nm nf mf m/f pl sg adj adv v vb vt vi prep м ж ср";
/** As a column of their own spells them out. */
const CLASS_NAMES = `noun verb adjective adverb preposition pronoun phrase masculine feminine neuter nom verbe adjectif adverbe
  nomen substantiv adjektiv sustantivo verbo adjetivo nome aggettivo rzeczownik czasownik przymiotnik сущ гл прил`;
const BARE = /^[\p{L}\p{M}]+$/u;
/** "a se spăla" has two small words before it, while "a an the is" is a row of words. */
const MOST_SMALL_WORDS = 2;
/** More words than this are a sentence. */
const MOST_PARTS = 5;

const anyOf = (words: string) => words.trim().replaceAll(".", "\\.").replace(/\s+/g, "|") || "(?!)";

export class HeadWords {
  readonly #before: RegExp;
  readonly #after: RegExp;
  readonly #grammar: RegExp;
  readonly #link: RegExp;

  /** With no `lang`, only notes are dropped, and a phrase stays a phrase. */
  constructor(
    readonly lang: string | undefined,
    readonly dictionary: Dictionary | undefined,
  ) {
    const { before, after, links = "" } = listFactsOf(lang);
    const article = `(?:${anyOf(before)})`;
    this.#before = new RegExp(
      `^(?:${article}(?: ?/ ?${article})* |(?=\\p{L}+')(?=${article}\\p{L})\\p{L}{1,2}')`,
      "iu",
    );
    this.#after = new RegExp(`(?: (?:${anyOf(WORD_CLASSES)})\\.?|(?: |(?=[-']))(?:${anyOf(after)}))$`, "u");
    this.#grammar = new RegExp(`^(?:${anyOf(`${before} ${WORD_CLASSES} ${CLASS_NAMES}`)})\\.?$`, "iu");
    this.#link = new RegExp(` (?:${anyOf(links)}) `, "iu");
  }

  /** The words that are left of an entry without what a vocabulary writes around its head word. */
  partsOf(written: string): string[] {
    if (BARE.test(written) || written.length > 200) return written.split(" ", 100);
    let text = written
      .replace(NOTE, "")
      .replace(/[’´`]/g, "'")
      .replace(/\s+/g, " ")
      .split(/[,;]| \+/, 1)[0]!
      .trim();
    if (this.lang === undefined) return text.split(" ");
    text = text.replace(/^[¿¡*…"“„« ]+|[!?…*"”“»® ]+$|\.{3}/g, "");
    for (let round = 0; round < MOST_SMALL_WORDS; round++) {
      text = text.replace(this.#before, "").replace(this.#after, "") || text;
    }
    return this.#firstForm(text.replace(/(?: [-–~¨]\S*|\.)$/, "")).split(" ");
  }

  /** The head word as tiles would spell it, so "grand-père" and "pomme de terre" are one word each. */
  of(written: string): string {
    const parts = this.partsOf(written);
    if (this.lang === undefined || parts.length > MOST_PARTS) return parts.join(" ");
    // A possessive such as "cat's" would pass for a plural.
    return parts.join("").replace(/(\p{L})(?:[-‐‑]|'(?!s$))(?=\p{L})/giu, "$1");
  }

  /** Whether a cell only tells the grammar of another: "der", "-e" or "adj.". */
  isGrammar(cell: string): boolean {
    return ENDING.test(cell) || this.#grammar.test(cell.replace(/[()[\]]/g, ""));
  }

  /** Whether it starts with an article or the like, and goes on. */
  isIntroduced(written: string): boolean {
    return this.#before.test(written.replace("’", "'"));
  }

  /** Whether its own small words show several words to be one entry. */
  isPhrase(written: string): boolean {
    const parts = this.partsOf(written);
    return parts.length <= MOST_PARTS && this.#link.test(parts.join(" "));
  }

  /** How surely an entry is the language's, from 0 to a little over 1. */
  weigh(written: string): number {
    const parts = this.partsOf(written).flatMap((part) => part.split(/[-']/));
    if (!parts.every((part) => BARE.test(part))) return 0;
    const least = Math.min(...parts.slice(0, MOST_PARTS).map((part) => this.#weighWord(part)));
    return parts.length === 1 ? least : least / Math.max(1.5, parts.length - 1);
  }

  /** English "the" is French "thé" to the tiles, so a word counts for less where its accents differ. */
  #weighWord(word: string): number {
    if (!this.dictionary) return 1;
    const listing = this.dictionary.lookup(word);
    if (!listing) return 0;
    const isSpelledSo = (listing.spellings ?? [listing.word]).some((each) => lowerCase(each) === lowerCase(word));
    return (isSpelledSo ? 0.8 : 0.5) + (listing.common ? 0.2 : 0) + (listing.basic ? 0.1 : 0);
  }

  /** "acteur/actrice" gives two forms, while "ab/holen" and "ab|holen" mark a prefix that comes off. */
  #firstForm(text: string): string {
    const [first = "", second = ""] = text.split(/ ?[/|]+ ?/);
    const isOneWord = second.length > 2 && this.dictionary?.has(first + second);
    return isOneWord ? first + second : first;
  }
}
