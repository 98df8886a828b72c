import { Refusal } from "../../refusal.ts";
import type { Board } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
import type { ListName } from "../search/query.ts";
import { tally } from "../search/solve.ts";
import { excerpt } from "../typed-text.ts";
import { dayOf, noonOf } from "./day.ts";
import { type DiceOptions, roll } from "./dice.ts";
import { randomSeed } from "./random.ts";

/** A board and the seed that gives it again. */
export interface Roll {
  board: Board;
  seed: string;
}

export interface CasualOptions extends DiceOptions {
  /** Gives the seed for each try, counted from 0. Random by default. */
  seeds?: ((attempt: number) => string) | undefined;
}

/** A fair board has this many everyday words of three letters or more for each cell. */
const FAIR_WORDS_PER_CELL = 3;
const ATTEMPTS = 40;

/** A clean board spells no offensive word of this length or more. Shorter ones are on too many boards to avoid. */
const MIN_NOTICED_LETTERS = 4;
/** Up to this size, the tries go on until one is clean. A larger board seldom is, and costs more to search. */
const MAX_CLEAN_SIZE = 5;
/** This ends the search where no board can be clean. */
const ATTEMPTS_FOR_CLEAN = 5000;

/**
 * Tries seeds until the board is clean and fair in every dictionary. Failing that, it gives the cleanest board that it
 * saw, and of those the one whose poorest dictionary has the most everyday words. The dice are those of the first
 * dictionary's language unless `lang` says otherwise.
 */
export function casualRoll(given: Dictionary | readonly Dictionary[], options: CasualOptions = {}): Roll {
  const dictionaries = [given].flat();
  const { size, lang = dictionaries[0]?.lang, seeds = randomSeed } = options;
  const attempt = (index: number) => {
    const seed = seeds(index);
    return { board: roll({ seed, size, lang }), seed };
  };
  let best = attempt(0);
  let words = fewestEverydayWords(best.board, dictionaries);
  let offences = offensiveWords(best.board, dictionaries, Number.POSITIVE_INFINITY);
  const fair = FAIR_WORDS_PER_CELL * best.board.tiles.length;
  const attemptsForClean = best.board.rows <= MAX_CLEAN_SIZE ? ATTEMPTS_FOR_CLEAN : ATTEMPTS;

  for (let index = 1; offences > 0 ? index < attemptsForClean : index < ATTEMPTS && words < fair; index++) {
    const next = attempt(index);
    const nextWords = fewestEverydayWords(next.board, dictionaries);
    // A richer board may be as offensive as the best so far; any other must be less so.
    const allowed = nextWords > words ? offences : offences - 1;
    if (allowed < 0) continue;
    const nextOffences = offensiveWords(next.board, dictionaries, allowed);
    if (nextOffences <= allowed) [best, words, offences] = [next, nextWords, nextOffences];
  }
  return best;
}

function fewestEverydayWords(board: Board, dictionaries: readonly Dictionary[]): number {
  return Math.min(...dictionaries.map((dictionary) => tally(board, dictionary, { list: "common", min: 3 }).count));
}

/** The count stops once it is past `limit`. */
function offensiveWords(board: Board, dictionaries: readonly Dictionary[], limit: number): number {
  let count = 0;
  for (const dictionary of dictionaries) {
    const wordsIn = (list: ListName) => tally(board, dictionary, { list, min: MIN_NOTICED_LETTERS }).count;
    count += wordsIn("all") - wordsIn("family");
    if (count > limit) break;
  }
  return count;
}

/** The board of the day, the same for all whose calendar shows that date: the first clean, fair one of the day's seeds. */
export function dailyRoll(dictionary: Dictionary, date: Date, options: DiceOptions = {}): Roll {
  const day = dayOf(date);
  return casualRoll(dictionary, { ...options, seeds: (attempt) => (attempt === 0 ? day : `${day}.${attempt}`) });
}

/** The date for `dailyRoll` of a day that someone wrote. It refuses one that the calendar lacks. */
export function dateOf(day: string): Date {
  const date = noonOf(day);
  if (/^\d{4}-/.test(day) && dayOf(date) === day) return date;
  throw new Refusal("bad-parameter", (texts) => texts.badDate({ value: excerpt(day) }));
}
