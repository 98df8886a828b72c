// Which column of a table holds the words: the one with the most distinct head words that the dictionary has.
import type { HeadWords } from "./head-words.ts";
import { headingOf, namesClues, namesWords } from "./heading.ts";
import type { Row } from "./rows.ts";

export interface Table {
  /** How many columns it has. */
  readonly count: number;
  /** The last row above the words. */
  readonly heading: Row | undefined;
  /** From 0. There are several where each of them holds words of the language. */
  readonly words: readonly number[];
  readonly clues: number | undefined;
  /** The share of its rows in which the words' column has an entry that is not a whole sentence. */
  readonly fit: number;
}

export interface Known {
  /** From 1, as the caller named it. */
  readonly column?: number | undefined;
  /** The first row names the columns. */
  readonly hasHeading?: boolean | undefined;
  /** A sign such as "=" says that one side explains the other. */
  readonly isExplained?: boolean | undefined;
}

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 100;
/** A later column must be this much better to be chosen, since lists start with their words. */
const LEAD_OF_FIRST = 1.05;

export function shareOf<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function tableOf(allRows: readonly Row[], heads: HeadWords, known: Known): Table {
  const rows = allRows.slice(0, SAMPLE_ROWS);
  const count = rows.reduce((most, { cells }) => Math.max(most, cells.findLastIndex((cell) => cell !== "") + 1), 1);
  const top = known.hasHeading && rows[0] ? { row: rows[0], hasNames: true } : headingOf(rows);
  const body = top ? rows.slice(rows.indexOf(top.row) + 1) : rows;
  const names = top?.hasNames ? top.row.cells : [];

  const columns = Array.from({ length: Math.min(count, MOST_COLUMNS) }, (_, at) => {
    const cells = body.flatMap((row) => row.cells[at] || []);
    const distinct = [...new Set(cells)];
    const weights = distinct.map((cell) => heads.weigh(cell));
    const isText = shareOf(cells, (cell) => /[\p{L}\p{So}]/u.test(cell) && !heads.isGrammar(cell)) > 0.2;
    // Words that no dictionary has, such as names, still beat numbers and sentences.
    const entries = distinct.filter((cell) => /^\p{L}[\p{L}\p{M}]*$/u.test(heads.of(cell))).length;
    const sum = weights.reduce((all, weight) => all + weight, entries / 10);
    const isNamed = namesWords(names[at]);
    return { at, cells, weights, isText, isNamed, score: isText ? sum * (isNamed ? 1.5 : 1) : 0 };
  });
  type Column = (typeof columns)[number];
  const chosen =
    columns.find(({ isNamed, cells }) => isNamed && (!heads.dictionary || cells.length === 0)) ??
    columns.reduce((best, each) => (each.score > best.score * (heads.dictionary ? LEAD_OF_FIRST : 2) ? each : best));
  const words = known.column === undefined ? chosen.at : known.column - 1;
  const others = columns.filter(({ at, isText }) => isText && at !== words);

  const isBare = (cell: string) => heads.partsOf(cell).join(" ") === cell;
  const isAlike = (column: Column) =>
    column.weights.length >= 0.75 * column.cells.length &&
    shareOf(column.cells, (cell) => heads.partsOf(cell).length === 1) >= 0.6 &&
    Math.abs(shareOf(column.cells, isBare) - shareOf(chosen.cells, isBare)) <= 0.5;
  // Languages borrow from each other, so a second column needs everyday words, unless it leads an English list.
  const isOwn = ({ at, weights }: Column) =>
    others.length > 1
      ? shareOf(weights, Boolean) >= 0.5 &&
        shareOf(
          others.flatMap((other) => other.weights),
          Boolean,
        ) >= 0.75
      : heads.dictionary !== undefined &&
        shareOf(weights, (weight) => weight >= 0.5) >= 0.85 &&
        ((heads.lang === "en" && at <= words) || shareOf(weights, (weight) => weight >= 1) > 0.7);
  const isChoiceOurs = known.column === undefined && !known.isExplained && names.length === 0;
  const areAllWords = isChoiceOurs && [chosen, ...others].every((column) => isAlike(column) && isOwn(column));

  // A column of word classes repeats itself, and an example gives its word away.
  const worthAsClues = ({ at, weights }: Column) =>
    weights.length / body.length +
    (namesClues(names[at]) ? 1 : 0) +
    (at > words ? 0.01 : 0) -
    shareOf(body, ({ cells }) => isGivenAway(heads.of(cells[words] ?? ""), cells[at] ?? "")) / 2 -
    (heads.dictionary ? shareOf(weights, (weight) => weight >= 0.8) / 4 : 0);
  const [clues] = others.sort((a, b) => worthAsClues(b) - worthAsClues(a));
  return {
    count,
    heading: top?.row,
    words: areAllWords ? columns.flatMap(({ at, isText }) => (isText ? at : [])) : [words],
    clues: areAllWords ? undefined : clues?.at,
    fit: shareOf(body, ({ cells }) => heads.partsOf(cells[words] ?? "").length < 3 || heads.isPhrase(cells[words]!)),
  };
}

/** By the word itself, or by how it is pronounced. */
const isGivenAway = (word: string, clue: string) =>
  /^[/[].*[/\]]$/.test(clue) || (word !== "" && clue.toLowerCase().includes(word.toLowerCase()));
