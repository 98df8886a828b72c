import { DROP_ACCENTS, fold, isSpellable, lettersOf, lowerCase } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { type EngineTexts, texts as en } from "../../texts/en/engine.ts";
import { decodeText, listTooLarge } from "../decode-text.ts";
import { MAX_LIST_BYTES, MAX_WORD_LETTERS } from "../limits.ts";
import { excerpt, linesOf } from "../typed-text.ts";

export interface WordList {
  /** In lower case and the file's order, duplicates included. */
  words: string[];
  /** Skipped entries and a count that disagrees, in one message. */
  warning?: string;
}

/** Entries lie between spaces, commas, semicolons and a spreadsheet's quotes. */
const ENTRY = /[^\s,;"“”„«»]+/g;

/** Reads a word list file: an optional count, then words split by line ends, spaces, commas or semicolons. */
export function readWordList(file: string | Uint8Array, { texts = en }: { texts?: EngineTexts } = {}): WordList {
  if (file.length > MAX_LIST_BYTES) throw listTooLarge();
  const words: string[] = [];
  let declared: number | undefined;
  let skipped = 0;
  let firstSkipped = { line: 0, entry: "" };

  for (const [index, line] of linesOf(typeof file === "string" ? file : decodeText(file)).entries()) {
    for (const entry of line.match(ENTRY) ?? []) {
      if (isUsable(entry)) words.push(lowerCase(entry));
      else if (declared === undefined && words.length + skipped === 0 && /^\d+$/.test(entry)) declared = Number(entry);
      else if (skipped++ === 0) firstSkipped = { line: index + 1, entry };
    }
  }
  if (words.length === 0) throw new Refusal("bad-parameter", (texts) => texts.emptyList);

  const warnings: string[] = [];
  const entries = words.length + skipped;
  if (skipped > 0) warnings.push(texts.entriesSkipped(skipped, firstSkipped.line, excerpt(firstSkipped.entry)));
  if (declared !== undefined && declared !== entries) warnings.push(texts.countDisagrees(declared, entries));
  return warnings.length > 0 ? { words, warning: warnings.join(" ") } : { words };
}

function isUsable(entry: string): boolean {
  if (entry.length > MAX_WORD_LETTERS / 2 && lettersOf(fold(entry, DROP_ACCENTS)).length > MAX_WORD_LETTERS)
    return false;
  return isSpellable(entry);
}
