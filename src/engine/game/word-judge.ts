// Judges one word of one player as if nobody else had it: in their own language first, and then in the table's others.
import { isAToZ, lettersOf } from "../../languages/fold.ts";
import type { Board } from "../board/board.ts";
import { Dictionary } from "../lexicon/dictionary.ts";
import { checker, type Reason, type Verdict } from "../search/check.ts";
import { foldTyped, makeQuery, type Query, type SearchOptions } from "../search/query.ts";
import { trimTyped } from "../typed-text.ts";
import { pointsInGame } from "./penalty.ts";

export const WORD_STATUSES = ["scored", "shared", "duplicate", "invalid"] as const;
export type WordStatus = (typeof WORD_STATUSES)[number];

/** A bonus is what a word of this many letters scores. */
const BONUS_LETTERS = 3;
const BONUSES_FOR_GOAL = 5;

export interface SheetWord {
  /** As tiles spell it, in lower case. */
  word: string;
  status: WordStatus;
  /** With any bonus. */
  points: number;
  /** The language in which a scored or shared word counts, unless its dictionary has none. */
  lang?: string;
  /** The extra points for a word of another language than the player's, and for a word of the goal. */
  bonus?: number;
  /** Present on a word of the goal. */
  goal?: true;
  /** Present when the dictionary writes the word otherwise. */
  spellings?: string[];
  /** Present, with `message`, on an invalid word and on one that the table accepted. */
  reasons?: Reason[];
  message?: string;
  /** Present when the word counts only because the table accepted it. */
  accepted?: true;
  /** Present on an offensive entry, on the board or not. */
  offensive?: true;
}

export interface JudgingOptions extends SearchOptions {
  /** Words that the table lets count, whatever is wrong with them. */
  accept?: readonly string[] | undefined;
  /** The words to find, in the table's language. They count whatever the dictionary says, and earn five bonuses. */
  goal?: readonly string[] | undefined;
}

export interface TableLanguage {
  readonly lang: string | undefined;
  readonly dictionary: Dictionary;
}

export interface JudgedWord {
  readonly entry: SheetWord;
  /** It counts in the player's own language, so it can strike and be struck. */
  readonly isOwn: boolean;
}

export const isSameLanguage = (a: TableLanguage, b: TableLanguage): boolean =>
  a.lang === undefined ? a.dictionary === b.dictionary : a.lang === b.lang;

/** Whether any of the dictionaries flags the entry, or a word in it. */
export function isOffensive(entry: string, dictionaries: readonly Dictionary[]): boolean {
  const parts = isAToZ(entry) ? [entry] : [entry.replace(/[^\p{L}\p{M}]/gu, ""), ...entry.split(/[^\p{L}\p{M}]+/u)];
  return parts.some((part) => part !== "" && dictionaries.some((dictionary) => dictionary.lookup(part)?.offensive));
}

/** One dictionary's verdicts on one board. */
class Checker {
  readonly query: Query;
  readonly #check: ReturnType<typeof checker>;

  constructor(
    board: Board,
    readonly language: TableLanguage,
    options: SearchOptions,
    words = language.dictionary,
  ) {
    this.query = makeQuery(board, words, options);
    this.#check = checker(this.query);
  }

  verdictOn(typed: string): Verdict {
    return this.#check(foldTyped(this.query, typed), trimTyped(typed));
  }

  /** The verdict, if the dictionary has the word. Asking first spares a search for each language at the table. */
  ifListed(typed: string): Verdict | undefined {
    return this.query.dictionary.has(trimTyped(typed)) ? this.verdictOn(typed) : undefined;
  }
}

/** The judge for players of the language `own`. The first of `languages` is the table's. */
export function wordJudge(
  board: Board,
  own: TableLanguage,
  languages: readonly [TableLanguage, ...TableLanguage[]],
  options: JudgingOptions,
): (typed: string) => JudgedWord {
  const first = new Checker(board, own, options);
  const goal = goalChecker(board, languages[0], options);
  const others = languages
    .filter((each) => !isSameLanguage(each, own))
    .map((each) => new Checker(board, each, options));
  const accepted = new Set(options.accept?.map((typed) => foldTyped(first.query, typed)));
  const dictionaries = [first, ...others].map(({ query }) => query.dictionary);
  const { rules } = first.query;

  /** The verdict that stands: the first valid one, or else the first from a dictionary that has the word. */
  function decide(typed: string): { verdict: Verdict; by: Checker } {
    const inOwn = { verdict: first.verdictOn(typed), by: first };
    if (inOwn.verdict.valid) return inOwn;
    const listed = [...(goal ? [goal] : []), ...others].flatMap((by) => {
      const verdict = by.ifListed(typed);
      return verdict ? { verdict, by } : [];
    });
    const valid = listed.find(({ verdict }) => verdict.valid);
    if (!valid) return (inOwn.verdict.reasons.includes("not-in-dictionary") && listed[0]) || inOwn;
    // A Swede's "söl" reads as the French "sol", but those tiles are a Swedish word too, and so earn no bonus.
    const sameTiles = first.ifListed(valid.verdict.word);
    return sameTiles?.valid ? { verdict: sameTiles, by: first } : valid;
  }

  function judge(typed: string): JudgedWord {
    const { verdict, by } = decide(typed);
    const { word, valid, reasons, message } = verdict;
    const inGoal = valid ? goal?.ifListed(word) : undefined;
    const spellings = inGoal ? inGoal.spellings : verdict.spellings;
    // "Slut" is Swedish for "end": a valid word is offensive only if it is so in the language in which it counts.
    const offensive = !inGoal && isOffensive(word, valid ? [by.query.dictionary] : dictionaries);
    const details = {
      ...(spellings && { spellings }),
      ...(!valid && { reasons, message }),
      ...(offensive && { offensive }),
    };
    if (!valid && !accepted.has(word)) {
      const points = pointsInGame(verdict, options.rules);
      return { entry: { word, status: "invalid", points, ...details }, isOwn: false };
    }
    const { lang } = by.language;
    const isOwn = isSameLanguage(by.language, own);
    const bonus = rules.points(BONUS_LETTERS) * ((isOwn ? 0 : 1) + (inGoal ? BONUSES_FOR_GOAL : 0));
    const entry: SheetWord = {
      word,
      status: "scored",
      points: rules.points(lettersOf(word).length) + bonus,
      ...(lang !== undefined && { lang }),
      ...(bonus > 0 && { bonus }),
      ...(inGoal && { goal: true }),
      ...details,
      ...(!valid && { accepted: true }),
    };
    return { entry, isOwn };
  }

  // Each spelling is searched for once, however many lists it is on.
  const judged = new Map<string, JudgedWord>();
  return (typed) => {
    const known = judged.get(typed) ?? judge(typed);
    judged.set(typed, known);
    return known;
  };
}

/** The round was set for these words, so none of them is too short or repeats a letter. */
function goalChecker(board: Board, language: TableLanguage, options: JudgingOptions): Checker | undefined {
  if (!options.goal?.length) return undefined;
  const words = Dictionary.fromWords(options.goal, { lang: language.dictionary.lang });
  return new Checker(board, language, { ...options, min: 0, distinct: false }, words);
}
