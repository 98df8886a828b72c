import { type Board, formatBoard } from "../engine/board/board.ts";
import type { OwnClues } from "../engine/game/own-clues.ts";
import type { ListName } from "../engine/search/query.ts";
import type { RuleName } from "../engine/search/rules.ts";
import type { Reader } from "../texts/readers.ts";

/** The options that a board's address carries. */
export interface BoardOptions {
  readonly lang?: string | undefined;
  readonly rules?: RuleName | undefined;
  readonly min?: number | undefined;
  readonly distinct?: boolean | undefined;
  readonly list?: ListName | undefined;
  /** The words to find, as they are written. */
  readonly goal?: readonly string[] | undefined;
}

export type QueryFields = Readonly<Record<string, string | undefined>>;

/** A list is written as its field repeated. */
export type LinkFields = Readonly<Record<string, string | readonly string[] | undefined>>;

/** Whether a query's flag is set. */
export const isOn = (flag: string | null | undefined): boolean => /^(1|true|on)$/i.test(flag ?? "");

/** A static page's path: in one reader's language, or in whichever the browser asks for. */
export function pagePath(page: string, reader?: Reader): string {
  return `/${reader ? `${reader}/` : ""}${page === "front" ? "" : page}`;
}

/** The options that differ from their defaults, as a query holds them. */
export function optionFields({ lang, rules, min, distinct, list, goal }: BoardOptions): QueryFields {
  return {
    lang: lang === "en" ? undefined : lang,
    rules: rules === "letters" ? undefined : rules,
    min: min?.toString(),
    distinct: distinct ? "1" : undefined,
    list: list === "all" ? undefined : list,
    goal: goal?.join(),
  };
}

/** The `clue` of each word of the goal, in order, or nothing if none has one. */
export function clueFields(goal: readonly string[] = [], ownClues: OwnClues = {}): LinkFields {
  const clue = goal.map((word) => (Object.hasOwn(ownClues, word) && ownClues[word]) || "");
  return clue.some(Boolean) ? { clue } : {};
}

export function withQuery(path: string, fields: LinkFields): string {
  const given = Object.entries(fields).flatMap(([name, value = []]) => [value].flat().map((each) => [name, each]));
  return given.length === 0 ? path : `${path}?${new URLSearchParams(given)}`;
}

/** A board's canonical address. */
export function boardAddress(board: Board, options: BoardOptions, more: LinkFields = {}): string {
  return withQuery(`/b/${encodeURI(formatBoard(board))}`, { ...optionFields(options), ...more });
}
