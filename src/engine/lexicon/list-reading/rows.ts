// From lines to rows of cells.
import { dsvFormat } from "d3-dsv";
import { ENDING, type HeadWords, NOTE } from "./head-words.ts";
import { plainCell } from "./markup.ts";

export interface Row {
  /** Where it starts in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Delimiter {
  readonly pattern: RegExp;
  /** The delimiter of a CSV file, whose cells may be quoted. */
  readonly csv?: string;
  /** It stands between a word and its clue, and so splits a line once. */
  readonly isPair?: boolean;
  /** It also stands inside entries or between words, so only two languages show that it parts columns. */
  readonly isWeak?: boolean;
  /** Of the delimiters that most lines have, the one of the lowest rank is tried first, and then the one further left. */
  readonly rank: number;
}

export const SPACE: Delimiter = { pattern: / /, isWeak: true, rank: 5 };
const NONE: Delimiter = { pattern: /\n/, rank: 5 };
const DELIMITERS: readonly Delimiter[] = [
  { pattern: /\t/, csv: "\t", rank: 0 },
  { pattern: /\|/, rank: 1 },
  { pattern: /[-=]>|[:=](?!\/)|[→⇒—]|(?: -{1,2}|-|–) | –(?=\p{L}{4})|\.{3} ?(?=\p{L})/u, isPair: true, rank: 2 },
  { pattern: /;/, csv: ";", rank: 2 },
  { pattern: /,(?! )/, csv: ",", rank: 2 },
  { pattern: /,/, csv: ",", rank: 3 },
  { pattern: / {2,}| \/ |–/, rank: 4 },
  { pattern: /-/, isWeak: true, rank: 4 },
];

const MARKDOWN_RULE = /^[\s|:+=-]+$/;

/** The delimiters that may split these lines into columns, the likeliest first. */
export function delimitersOf(lines: readonly string[], heads: HeadWords): Delimiter[] {
  const masked = lines
    .filter((line) => /\p{L}/u.test(line))
    .map((line) =>
      line
        .replace(/"[^"]*"|&#?\w+;/g, "x")
        .replace(NOTE, "x")
        .replace(/ {3,}/g, "  ")
        .replace(/^ +| +$/g, ""),
    );
  const found = DELIMITERS.flatMap((delimiter) => {
    const places = masked.map((line) => line.search(delimiter.pattern)).filter((place) => place >= 0);
    // Where only some words have a clue, a sign that cannot stand between two words still shows a table.
    const isEnough = heads.lang !== undefined && (delimiter.isPair || delimiter.rank === 0) ? 0.2 : 0.5;
    const place = places.sort((a, b) => a - b)[places.length >> 1] ?? 0;
    return places.length > isEnough * masked.length
      ? [{ delimiter, place, isRare: 2 * places.length <= masked.length }]
      : [];
  });
  found.sort((a, b) => +a.isRare - +b.isRare || a.delimiter.rank - b.delimiter.rank || a.place - b.place);
  const isSpaced = 2 * masked.filter((line) => line.includes(" ")).length > masked.length;
  return [...found.map(({ delimiter }) => delimiter), isSpaced ? SPACE : NONE];
}

/** The rows that have something in them. */
export function rowsOf(lines: readonly string[], delimiter: Delimiter, heads: HeadWords): Row[] {
  const rows = delimiter.csv
    ? csvRows(lines, delimiter.csv)
    : lines.map((text, index) => ({ line: index + 1, cells: split(text.trim(), delimiter, heads) }));
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map(plainCell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
}

function csvRows(lines: readonly string[], delimiter: string): Row[] {
  const text = lines.join("\n");
  // A quote that is never closed would swallow the rest of the file.
  const closed = text.split('"').length % 2 === 1 ? text : text.replaceAll('"', "");
  let next = 1;
  return dsvFormat(delimiter).parseRows(closed.replaceAll(`${delimiter} "`, `${delimiter}"`), (written) => {
    const line = next;
    next += written.join("").split("\n").length;
    const cells: string[] = [];
    const isTight = written.slice(1).some((cell) => /^\S/.test(cell));
    for (const cell of written) {
      // The comma of "die Katze, -n", of "parler (à, de)" or the first of "grand, grande,big" ends no cell.
      const goesOn = (cell[0] === " " && (isTight || ENDING.test(cell.trim()))) || /^[^()]{1,80}\)/.test(cell);
      cells.push(goesOn && delimiter === "," && cells.length > 0 ? `${cells.pop()},${cell}` : cell);
    }
    return { line, cells };
  });
}

function split(text: string, delimiter: Delimiter, heads: HeadWords): string[] {
  if (MARKDOWN_RULE.test(text)) return [];
  if (delimiter === SPACE) return afterHeadWord(text, heads);
  if (!delimiter.isPair) return text.replace(/^\||\|$/g, "").split(delimiter.pattern);
  const sign = delimiter.pattern.exec(text);
  return sign ? [text.slice(0, sign.index), text.slice(sign.index + sign[0].length)] : [text];
}

/** "le chat the cat" is split where its first entry ends. */
function afterHeadWord(text: string, heads: HeadWords): string[] {
  const words = text.split(/\s+/, 6);
  if (words.length < 5 && heads.isPhrase(text)) return [text];
  const lead = words.findLastIndex(
    (word, last) => !/^\d/.test(word) && heads.partsOf(words.slice(0, last + 1).join(" ")).length === 1,
  );
  const [, entry = text, rest = ""] = new RegExp(`^(\\S+(?:\\s+\\S+){${Math.max(0, lead)}})(.*)`).exec(text) ?? [];
  return [entry, rest];
}
