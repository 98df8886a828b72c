import { DROP_ACCENTS, fold, isAscii, isSpellable, lettersOf, lowerCase } from "../../../languages/fold.ts";
import { Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import { MAX_WORD_LETTERS } from "../../limits.ts";
import { turkishLowerCase } from "../../turkish.ts";
import { excerpt, LOOKALIKE_SCRIPTS } from "../../typed-text.ts";

/** Entries lie between spaces, commas, semicolons and a spreadsheet's quotes. */
const ENTRY = /[^\s,;"“”„«»、]+/g;

/** Gathers a list's words, and what its warning has to say. */
export class Entries {
  readonly #words: string[] = [];
  readonly #warnings: string[] = [];
  #declared: number | undefined;
  #skipped = 0;
  #firstSkipped = { line: 0, entry: "" };
  #firstMixed: { line: number; entry: string } | undefined;

  constructor(private readonly texts: EngineTexts) {}

  warn(say: (texts: EngineTexts) => string): void {
    this.#warnings.push(say(this.texts));
  }

  /** A number before any other entry is the list's count. */
  add(entry: string, line: number): void {
    if (entry === "") return;
    if (isUsable(entry)) {
      this.#words.push(entry);
      if (!this.#firstMixed && mixesScripts(entry)) this.#firstMixed = { line, entry };
    } else if (this.#declared === undefined && this.#words.length + this.#skipped === 0 && /^\d+$/.test(entry)) {
      this.#declared = Number(entry);
    } else if (this.#skipped++ === 0) this.#firstSkipped = { line, entry };
  }

  /** Adds each entry of a text, and returns how many were words. */
  addEach(text: string, line: number): number {
    const before = this.#words.length;
    for (const entry of text.match(ENTRY) ?? []) this.add(entry, line);
    return this.#words.length - before;
  }

  /** Adds every entry. Where most lines hold one word, it returns the number of the first that holds more. */
  addLines(lines: readonly string[]): number | undefined {
    let [single, several, firstOfSeveral] = [0, 0, 0];
    for (const [index, text] of lines.entries()) {
      const words = this.addEach(text, index + 1);
      if (words === 1) single++;
      else if (words > 1 && several++ === 0) firstOfSeveral = index + 1;
    }
    return several > 0 && single > several ? firstOfSeveral : undefined;
  }

  finish(): { words: string[]; warning?: string } {
    if (this.#words.length === 0) throw new Refusal("bad-parameter", (texts) => texts.emptyList);
    const [skipped, declared, mixed] = [this.#skipped, this.#declared, this.#firstMixed];
    const { line, entry } = this.#firstSkipped;
    const found = this.#words.length + skipped;
    if (skipped > 0) this.warn((texts) => texts.entriesSkipped({ entries: skipped, line, example: excerpt(entry) }));
    if (declared !== undefined && declared !== found) this.warn((texts) => texts.countDisagrees({ declared, found }));
    if (mixed) this.warn((texts) => texts.mixedScripts({ line: mixed.line, word: excerpt(mixed.entry) }));
    const words = this.#words.map(isTurkish(this.#words) ? turkishLowerCase : lowerCase);
    return this.#warnings.length > 0 ? { words, warning: this.#warnings.join(" ") } : { words };
  }
}

function isUsable(entry: string): boolean {
  // A letter with its marks, or a ligature, changes a word's length by a small factor at most.
  if (entry.length > 64 * MAX_WORD_LETTERS) return false;
  const isLong = entry.length > MAX_WORD_LETTERS / 2 && lettersOf(fold(entry, DROP_ACCENTS)).length > MAX_WORD_LETTERS;
  return !isLong && isSpellable(entry);
}

function mixesScripts(word: string): boolean {
  return !isAscii(word) && LOOKALIKE_SCRIPTS.filter((script) => script.test(word)).length > 1;
}

/** In Turkish and Azerbaijani, about half the words with an I have ı or İ. Elsewhere only a few names do. */
function isTurkish(words: readonly string[]): boolean {
  const count = (pattern: RegExp) => words.reduce((sum, word) => sum + Number(pattern.test(word)), 0);
  const marked = count(/[ıİ]/);
  return marked > 0 && 5 * marked >= count(/[iI]/);
}
