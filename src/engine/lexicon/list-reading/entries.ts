import { DROP_ACCENTS, fold, isAscii, isSpellable, lettersOf, lowerCase } from "../../../languages/fold.ts";
import { Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import { MAX_WORD_LETTERS } from "../../limits.ts";
import { turkishLowerCase } from "../../turkish.ts";
import { excerpt, LOOKALIKE_SCRIPTS } from "../../typed-text.ts";
import type { HeadWords } from "./head-words.ts";

export interface ListEntry {
  /** The head word, in lower case. */
  word: string;
  /** The entry as the list writes it, such as "le chat". */
  written: string;
  /** The text beside it. */
  clue?: string;
}

/** Each is the name of the sentence that says it. */
type NoteCode =
  | "columnTaken"
  | "commentsSkipped"
  | "countDisagrees"
  | "entriesSkipped"
  | "flagsSkipped"
  | "headingSkipped"
  | "mayBeHeading"
  | "mayBeTable"
  | "mixedScripts"
  | "phraseJoined";

export interface ListNote {
  readonly code: NoteCode;
  readonly say: (texts: EngineTexts) => string;
}

/** Gathers a list's words, and the notes on how it was read. */
export class Entries {
  readonly notes: ListNote[] = [];
  /** The entries that tiles cannot spell. */
  readonly skipped: { written: string; clue: string; line: number }[] = [];
  readonly #words: string[] = [];
  /** By the word's place, for those that are more than a bare word. */
  readonly #details = new Map<number, { written: string; clue?: string }>();
  #declared: number | undefined;

  constructor(private readonly heads: HeadWords) {}

  /** Only the first note of a kind is kept. */
  note(code: NoteCode, say: ListNote["say"]): void {
    if (!this.notes.some((note) => note.code === code)) this.notes.push({ code, say });
  }

  /** A number before any other entry is the list's count. */
  add(written: string, line: number, clue = ""): void {
    if (written === "") return;
    const isBare = isUsable(written);
    const word = isBare ? written : this.heads.of(written);
    if (isBare || isUsable(word)) {
      if (clue || !isBare) this.#details.set(this.#words.length, clue ? { written, clue } : { written });
      this.#words.push(word);
      if (mixesScripts(word)) this.note("mixedScripts", (texts) => texts.mixedScripts({ line, word: excerpt(word) }));
    } else if (this.#declared === undefined && this.#words.length + this.skipped.length === 0 && /^\d+$/.test(word)) {
      this.#declared = Number(word);
    } else this.skipped.push({ written, clue, line });
  }

  /** All that was taken for a word, usable or not, and for a clue. */
  get texts(): { words: string[]; clues: string[] } {
    const clues = [...this.#details.values()].flatMap(({ clue }) => clue ?? []);
    return { words: [...this.#words, ...this.skipped.map(({ written }) => written)], clues };
  }

  finish(): { words: string[]; entries?: ListEntry[] } {
    if (this.#words.length === 0) throw new Refusal("bad-parameter", (texts) => texts.emptyList);
    const [[first], entries, declared] = [this.skipped, this.skipped.length, this.#declared];
    const found = this.#words.length + entries;
    if (first) {
      const example = excerpt(first.written);
      this.note("entriesSkipped", (texts) => texts.entriesSkipped({ entries, line: first.line, example }));
    }
    if (declared !== undefined && declared !== found) {
      this.note("countDisagrees", (texts) => texts.countDisagrees({ declared, found }));
    }
    const words = this.#words.map(isTurkish(this.#words) ? turkishLowerCase : lowerCase);
    if (this.#details.size === 0) return { words };
    return { words, entries: words.map((word, at) => ({ word, written: this.#words[at]!, ...this.#details.get(at) })) };
  }
}

export function isUsable(entry: string): boolean {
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
