import { Refusal } from "../../refusal.ts";
import type { Board } from "../board/board.ts";
import type { Dictionary } from "../lexicon/dictionary.ts";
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
const MAX_ATTEMPTS = 40;

/**
 * Tries seeds until the board has a fair number of everyday words. With a list too thin for that, it gives the best
 * board it saw. The dice are those of the dictionary's language unless `lang` says otherwise.
 */
export function casualRoll(dictionary: Dictionary, options: CasualOptions = {}): Roll {
  const { size, lang = dictionary.lang, seeds = randomSeed } = options;
  const attempt = (index: number) => {
    const seed = seeds(index);
    const board = roll({ seed, size, lang });
    return { board, seed, words: tally(board, dictionary, { list: "common", min: 3 }).count };
  };
  let best = attempt(0);
  const fair = FAIR_WORDS_PER_CELL * best.board.tiles.length;
  for (let index = 1; index < MAX_ATTEMPTS && best.words < fair; index++) {
    const next = attempt(index);
    if (next.words > best.words) best = next;
  }
  return { board: best.board, seed: best.seed };
}

/** The board of the day, the same for all whose calendar shows that date: the first fair one of the day's seeds. */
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
