// What a list's lines hold besides its entries. Each step keeps the lines in their places, so that they keep their numbers.
import { listFactsOf } from "../../../languages/list-facts.ts";
import type { Entries } from "./entries.ts";
import type { HeadWords } from "./head-words.ts";

/** A `#` before a delimiter heads a column of numbers, and a `;` before a word ends an empty cell. "Week 2:" counts. */
const COMMENT = /^\s*(?:#(?! ?[,;\t|])|\/[/*]|<!--|[%!]|--(?![-|:])|;+ [^;]*$|[^:,;\t]{1,80}: *$)|\s(?:#|\/\/) /;
const BULLET = /^ *(?:[-*•–·▪◦☐]|\d+[.)]|[a-z]\))[ \t]+|^\d+[.)](?=\p{L})/u;
const NUMBER_BEFORE = /^ *\d[\d.,]* +(?=\p{L})/u;
const LABELLED = /^\p{Lu}[^:,]{0,40}:([^,:]{1,40},[^:]{1,500})$/u;
const FLAGGED = /^[^\s/]+\/\S/;
const FLAGS_IN_CAPITALS = /^\p{L}*\p{Ll}\/[A-Z]+\s*$/u;
const PLAINLY_FLAGGED = /^[^\s/]*\p{Ll}\/[^\s,;:=]{0,40}[^\p{Ll}\s,;:=().-]/u;

export function withoutComments(lines: readonly string[], entries: Entries): string[] {
  let [comments, first] = [0, 0];
  const bare = lines.map((line, index) => {
    const start = line.search(COMMENT);
    if (start < 0) return line;
    if (comments++ === 0) first = index + 1;
    return line.slice(0, start);
  });
  if (comments > 0) entries.note("commentsSkipped", (texts) => texts.commentsSkipped({ comments, line: first }));
  return bare;
}

/** Hunspell writes a count, then `word/FLAGS` and perhaps fields such as `po:noun`. A line with an indent is a remark. */
export function withoutFlags(lines: string[], entries: Entries): string[] {
  const sample = lines.slice(0, 2000).filter((line) => /^\S/.test(line));
  const share = (pattern: RegExp) => sample.filter((line) => pattern.test(line.slice(0, 200))).length / sample.length;
  const hasCount = /^\d+\s*$/.test(sample[0] ?? "");
  const isPlainly = share(FLAGS_IN_CAPITALS) > 0 || share(PLAINLY_FLAGGED) > (hasCount ? 0 : 0.25);
  if (!isPlainly && !(hasCount && share(FLAGGED) >= 0.4)) return lines;
  entries.note("flagsSkipped", (texts) => texts.flagsSkipped);
  return lines.map((line) => (line.startsWith("\t") ? "" : line.split(/[/\t]| \w\w:/, 1)[0]!));
}

/** Bullets, and the number that starts each line of a numbered list or a list of frequencies. */
export function withoutBullets(lines: readonly string[]): string[] {
  const sample = lines.slice(0, 500).filter((line) => line !== "");
  const numbered = sample.filter((line) => NUMBER_BEFORE.test(line)).length;
  const isNumbered = numbered > 1 && 2 * numbered > sample.length;
  return lines.map((line) => (isNumbered ? line.replace(NUMBER_BEFORE, "") : line).replace(BULLET, ""));
}

/** "Monday: cat, dog" on every line is a label and its words, where "Hund: dog, hound" is a word and its clue. */
export function withoutLabels(lines: string[], heads: HeadWords): string[] {
  const isLabelled = (line: string) =>
    LABELLED.exec(line)?.[1]
      ?.split(",")
      .every((word) => heads.weigh(word.trim()) >= 1);
  const areLabelled = lines.length < 100 && lines.every((line) => line === "" || isLabelled(line));
  return areLabelled ? lines.map((line) => line.slice(line.indexOf(":") + 1)) : lines;
}

/** The bar in "ab|holen" marks a prefix that comes off, and parts no columns. */
export function withoutPrefixBars(lines: string[], { lang, dictionary }: HeadWords): string[] {
  if (!dictionary || !listFactsOf(lang).hasLoosePrefixes) return lines;
  const slashed = (text: string, prefix: string, stem: string) =>
    dictionary.has(prefix + stem) ? `${prefix}/${stem}` : text;
  return lines.map((line) => (line.includes("|") ? line.replace(/(\p{Ll}{2,9})\|(\p{Ll}{3,30})/gu, slashed) : line));
}

const FORMATTING = /<\/?(?:b|i|u|em|strong|span|font|su[bp])(?: [^<>]{0,300})?>|\[sound:[^\]]{0,300}\]|\*\*/gi;
const BREAK = /<\/?(?:br|div|p|li|ul|ol|hr)(?:[ /][^<>]{0,300})?>|<img src="[^"<>]{0,300}"[ /]*>/gi;
const CLOZE = /\{\{c\d+::([^:{}]{0,300})[^{}]{0,300}\}\}/g;
const ENTITIES: Readonly<Record<string, string>> = {
  nbsp: " ",
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  rsquo: "’",
  szlig: "ß",
  oelig: "œ",
  aelig: "æ",
  oslash: "ø",
};
const MARKS: Readonly<Record<string, string>> = {
  grave: "\u0300",
  acute: "\u0301",
  circ: "\u0302",
  tilde: "\u0303",
  uml: "\u0308",
  ring: "\u030a",
  caron: "\u030c",
  cedil: "\u0327",
};

/** A cell's text on one line, without quotes around it and without the markup of Markdown or of a flashcard program. */
export function plainCell(cell: string): string {
  if (!/[^\p{L}]/u.test(cell)) return cell;
  return cell
    .replace(FORMATTING, "")
    .replace(BREAK, " ")
    .replace(CLOZE, "$1")
    .replace(/&(?:#(\d{1,5}|x[\da-f]{1,4})|([a-z]{2,8}));/gi, characterOf)
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^["“„«] ?([^"“”„«»]*?) ?["”“»]$/, "$1");
}

function characterOf(entity: string, number: string | undefined, name = ""): string {
  if (number) return String.fromCodePoint(Number(`0${number}`));
  const mark = Object.hasOwn(MARKS, name.slice(1)) && MARKS[name.slice(1)];
  return mark ? (name[0] + mark).normalize() : Object.hasOwn(ENTITIES, name) ? ENTITIES[name]! : entity;
}
