// What a list's lines hold besides its entries. Each step keeps the lines in their places, so that they keep their numbers.
import type { Entries } from "./entries.ts";

/** A `#` before a delimiter heads a column of numbers, and a `;` before a word ends an empty cell. "Week 2:" counts. */
const COMMENT = /^\s*(?:#(?! ?[,;\t|])|\/[/*]|<!--|[%!]|--(?![-|:])|;+ [^;]*$|[^:,;\t]{1,80}: *$)|\s(?:#|\/\/) /;
const BULLET = /^ *(?:[-*•–]|\d+[.)]) +/;
const FLAGGED = /^[^\s/]+\/\S/;
const FLAGS_IN_CAPITALS = /^\p{L}*\p{Ll}\/[A-Z]+\s*$/u;
const PLAINLY_FLAGGED = /^[^\s/]*\p{Ll}\/\S{0,40}[^\p{Ll}\s]/u;

export function withoutComments(lines: readonly string[], entries: Entries): string[] {
  let [comments, first] = [0, 0];
  const bare = lines.map((line, index) => {
    const start = line.search(COMMENT);
    if (start < 0) return line;
    if (comments++ === 0) first = index + 1;
    return line.slice(0, start);
  });
  if (comments > 0) entries.warn((texts) => texts.commentsSkipped({ comments, line: first }));
  return bare;
}

/** Hunspell writes a count, then `word/FLAGS` and perhaps fields such as `po:noun`. A line with an indent is a remark. */
export function withoutFlags(lines: string[], entries: Entries): string[] {
  const sample = lines.slice(0, 2000).filter((line) => /^\S/.test(line));
  const share = (pattern: RegExp) => sample.filter((line) => pattern.test(line.slice(0, 200))).length / sample.length;
  const hasCount = /^\d+\s*$/.test(sample[0] ?? "");
  const isPlainly = share(FLAGS_IN_CAPITALS) > 0 || share(PLAINLY_FLAGGED) > (hasCount ? 0 : 0.25);
  if (!isPlainly && !(hasCount && share(FLAGGED) >= 0.4)) return lines;
  entries.warn((texts) => texts.flagsSkipped);
  return lines.map((line) => (line.startsWith("\t") ? "" : line.split(/[/\t]| \w\w:/, 1)[0]!));
}

export function withoutBullets(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(BULLET, ""));
}
