import { isAToZ, lettersOf } from "../../languages/fold.ts";
import { Refusal } from "../../refusal.ts";
import { texts as en } from "../../texts/generated/en/engine.ts";
import type { EngineTexts } from "../../texts/generated/types.ts";
import { type Board, withQu } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import { BASIC, COMMON } from "../lexicon/flags.ts";
import { MAX_WORD_LETTERS } from "../limits.ts";
import { turkishLowerCase, turkishTiles } from "../turkish.ts";
import { excerpt, trimTyped } from "../typed-text.ts";
import { RULE_NAMES, RULES, type RuleName, type RuleSet } from "./rules.ts";

export const LIST_NAMES = ["all", "family", "common"] as const;
export type ListName = (typeof LIST_NAMES)[number];

export interface SearchOptions {
  /** The name that `solve` gives the dictionary in its answer. By default, the dictionary's own language. */
  lang?: string | undefined;
  rules?: RuleName | undefined;
  /** Overrides the rule set's shortest word. */
  min?: number | undefined;
  /** No letter may occur twice in a word. */
  distinct?: boolean | undefined;
  /** Read every lone Q tile as Qu. Where it is not given either way, such a tile gets a note. */
  qu?: boolean | undefined;
  /** By default `all`, but `family` for a hint. */
  list?: ListName | undefined;
  /** The language of notes and messages. English by default. */
  texts?: EngineTexts | undefined;
}

/** A search's input, with every option checked and resolved. */
export interface Query {
  readonly board: Board;
  readonly dictionary: Dictionary;
  readonly rules: RuleSet;
  readonly min: number;
  readonly distinct: boolean;
  /** Bit `f` is set when the chosen list has the words whose flags are `f`. */
  readonly admitted: number;
  /** The caller has not said whether a lone Q means Qu. */
  readonly isQInDoubt: boolean;
  readonly texts: EngineTexts;
}

export const EVERY_WORD = 0b1111_1111;
const ADMITTED: Readonly<Record<ListName, number>> = {
  all: EVERY_WORD,
  family: (1 << 0) | (1 << COMMON) | (1 << (COMMON | BASIC)),
  common: (1 << COMMON) | (1 << (COMMON | BASIC)),
};

export function makeQuery(given: Board, source: Dictionary, options: SearchOptions): Query {
  const rules = RULES[choose("rules", options.rules ?? "letters", RULE_NAMES)];
  const admitted = ADMITTED[choose("list", options.list ?? "all", LIST_NAMES)];
  const min = requireCount("min", options.min ?? rules.min);

  const dictionary = source.forTiles(given.tiles);
  const typed = dictionary.alphabet.numberOf("ı") < 0 ? given : { ...given, tiles: turkishTiles(given.tiles) };
  const board = foldTiles(options.qu ? withQu(typed) : typed, dictionary);
  return {
    board,
    dictionary,
    rules,
    min,
    distinct: Boolean(options.distinct),
    admitted,
    isQInDoubt: options.qu === undefined,
    texts: options.texts ?? en,
  };
}

/** A typed word or prefix as the tiles would spell it. */
export function foldTyped({ board, dictionary }: Query, typed: string): string {
  const cased = (text: string) => (board.tiles.includes("ı") ? turkishLowerCase(text) : text);
  const text = isAToZ(typed) ? typed : dictionary.fold(cased(trimTyped(typed)));
  if (text.length <= MAX_WORD_LETTERS || lettersOf(text).length <= MAX_WORD_LETTERS) return text;
  throw new Refusal("too-large", (texts) => texts.wordTooLong({ limit: MAX_WORD_LETTERS }));
}

export function choose<Choice extends string>(name: string, value: Choice, choices: readonly Choice[]): Choice {
  if (choices.includes(value)) return value;
  throw new Refusal("bad-parameter", (texts) =>
    texts.badChoice({ name, value: excerpt(`${value}`), choices: choices.join(", ") }),
  );
}

export function requireCount(name: string, value: number): number {
  if (Number.isInteger(value) && value >= 0) return value;
  throw new Refusal("bad-parameter", (texts) => texts.badCount({ name, value: `${value}` }));
}

/** A board parsed with no language may still have accents that the dictionary's language drops. */
function foldTiles(board: Board, dictionary: Dictionary): Board {
  const { alphabet } = dictionary;
  for (const tile of board.tiles) {
    for (let at = 0; at < tile.length; at++) {
      const code = tile.charCodeAt(at);
      if (code < 128 || alphabet.numberOfCode(code) >= 0) continue;
      return { ...board, tiles: board.tiles.map((each) => dictionary.fold(each)) };
    }
  }
  return board;
}
