// From lines to rows of cells.
import { dsvFormat } from "d3-dsv";

export interface Row {
  /** Where it starts in the file, from 1. */
  readonly line: number;
  readonly cells: readonly string[];
}

export interface Delimiter {
  readonly pattern: RegExp;
  /** The delimiter of a CSV file, whose cells may be quoted. */
  readonly csv?: string;
  readonly implies?: { readonly isTable?: boolean; readonly isSpaced?: boolean };
}

/** Of two that start at the same place, the first counts. */
const DELIMITERS: readonly Delimiter[] = [
  { pattern: /\t/, csv: "\t" },
  { pattern: /;/, csv: ";" },
  { pattern: /,/, csv: "," },
  { pattern: /\|/, implies: { isTable: true } },
  { pattern: /[:=](?!\/)/, implies: { isTable: true } },
  { pattern: / [-–—→] / },
  { pattern: /\b {2,}(?=\S)/ },
];
const SPACE: Delimiter = { pattern: / +/, implies: { isSpaced: true } };
const NONE: Delimiter = { pattern: /\n/ };

const MARKDOWN_RULE = /^[\s|:+=-]+$/;

/** What most often ends the first cell of a line. */
export function delimiterOf(lines: readonly string[]): Delimiter {
  const votes = new Map<Delimiter, number>();
  for (const line of lines) {
    const first = firstDelimiter(line.replace(/"[^"]*"/g, "x").replace(/^ +| +$/, ""));
    if (first) votes.set(first, (votes.get(first) ?? 0) + 1);
  }
  const ranked = [...DELIMITERS, SPACE].filter((each) => votes.has(each)).sort((a, b) => votes.get(b)! - votes.get(a)!);
  const spaceIsRare = ranked[0] === SPACE && 2 * votes.get(SPACE)! <= lines.filter((line) => /\S/.test(line)).length;
  return ranked[spaceIsRare ? 1 : 0] ?? NONE;
}

function firstDelimiter(line: string): Delimiter | undefined {
  const found = DELIMITERS.map((delimiter) => ({ delimiter, at: line.search(delimiter.pattern) })).filter(
    ({ at }) => at >= 0,
  );
  return found.sort((a, b) => a.at - b.at)[0]?.delimiter ?? (/\S +\S/.test(line) ? SPACE : undefined);
}

/** The rows that have something in them. */
export function rowsOf(lines: readonly string[], { pattern, csv }: Delimiter): Row[] {
  const rows = csv
    ? csvRows(lines, csv)
    : lines.map((text, index) => ({ line: index + 1, cells: split(text, pattern) }));
  return rows
    .map(({ line, cells }) => ({ line, cells: cells.map(bareCell) }))
    .filter(({ cells }) => cells.some((cell) => cell !== ""));
}

function csvRows(lines: readonly string[], delimiter: string): Row[] {
  const text = lines.join("\n");
  // A quote that is never closed would swallow the rest of the file.
  const closed = text.split('"').length % 2 === 1 ? text : text.replaceAll('"', "");
  let next = 1;
  return dsvFormat(delimiter).parseRows(closed, (cells) => {
    const line = next;
    next += cells.join("").split("\n").length;
    return { line, cells };
  });
}

function split(text: string, pattern: RegExp): string[] {
  if (MARKDOWN_RULE.test(text)) return [];
  return text
    .trim()
    .replace(/^\||\|$/g, "")
    .split(pattern);
}

const bareCell = (cell: string) =>
  cell
    .trim()
    .replace(/^(?:["“„«]|\*\*)|(?:["”“»]|\*\*)$/g, "")
    .trim();

/** Enough rows to tell what each column holds. */
export const sampleOf = (rows: readonly Row[]): Row[] => rows.slice(0, 200);
