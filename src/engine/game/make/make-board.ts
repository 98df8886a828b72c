import { fold, lettersOf } from "../../../languages/fold.ts";
import { DEFAULT_LANG, requireLanguage } from "../../../languages/index.ts";
import type { Language } from "../../../languages/language.ts";
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { solve } from "../../search/solve.ts";
import { Tracer } from "../../search/trace.ts";
import { diceOf, requireSize } from "../dice.ts";
import { type GoalWord, readGoal } from "../goal.ts";
import { randomSeed, SeededRandom } from "../random.ts";
import { SIZES } from "../sizes.ts";
import type { Tiles } from "./draft.ts";
import { fillBlanks, fitWords, hasRoom, type Screen } from "./fit-words.ts";

export interface MakeOptions {
  /** The board's side: 4, 5 or 6. By default, the smallest on which all the words fit. */
  size?: number | undefined;
  /** How tiles spell the words, and whose dice fill the spare cells. By default the dictionary's, or else English. */
  lang?: string | undefined;
  /** The same words, options and seed give the same board. Random by default. */
  seed?: string | undefined;
  /** None of its offensive words can be spelled on the board, unless a given word holds it, forwards or backwards. */
  dictionary?: Dictionary | undefined;
}

export interface PlacedWord extends GoalWord {
  path: number[];
}

export interface MadeBoard {
  board: Board;
  seed: string;
  /** In the order they were given. */
  words: PlacedWord[];
  /** The words that did not fit, as they were given. */
  missing: string[];
  /** Present when words are missing and this larger size holds them all, with the same seed. */
  fitsOn?: number;
}

/**
 * A board that holds the given words, or as many of them as fit.
 *
 * @example
 * const { board, missing } = makeBoard(["pomme", "poire"], { lang: "fr", seed: "week 9" });
 */
export function makeBoard(given: readonly string[], options: MakeOptions = {}): MadeBoard {
  const { dictionary, seed = randomSeed() } = options;
  const language = requireLanguage(options.lang ?? dictionary?.lang ?? DEFAULT_LANG);
  const size = options.size === undefined ? undefined : requireSize(options.size);
  const goal = readGoal(given, (text) => (dictionary && !options.lang ? dictionary.fold(text) : fold(text, language)));
  const words = goal.map(({ word }) => tilesOf(word));
  const screen = dictionary ? offensiveWordScreen(dictionary, words) : () => undefined;

  const fitOn = (side: number) => fitWords(words, side, new SeededRandom(`${side} ${seed}`), screen);
  const wholeFitOn = (sides: readonly number[]) => {
    for (const side of sides.filter((each) => hasRoom(words, each))) {
      const fit = fitOn(side);
      if (fit.paths.size === words.length) return fit;
    }
    return undefined;
  };
  const fit = size ? fitOn(size) : (wholeFitOn(SIZES.slice(0, -1)) ?? fitOn(Math.max(...SIZES)));

  const made: MadeBoard = {
    board: fillBlanks(fit.board, spareFaces(language, words), new SeededRandom(seed), screen),
    seed,
    words: [],
    missing: [],
  };
  for (const [index, entry] of goal.entries()) {
    const path = fit.paths.get(words[index]!);
    if (path) made.words.push({ ...entry, path });
    else made.missing.push(entry.spellings?.[0] ?? entry.word);
  }
  const roomier = made.missing.length > 0 && wholeFitOn(SIZES.filter((side) => side > fit.board.rows));
  return roomier ? { ...made, fitsOn: roomier.board.rows } : made;
}

/** Qu shares a tile, as it does on dice. */
function tilesOf(word: string): Tiles {
  return word.match(/qu(?!\p{M})|\P{M}\p{M}*/gu) ?? [];
}

/** The language's dice, unless the words have letters that they lack: a Latin letter would stand out among Greek ones. */
function spareFaces({ code, alphabet }: Language, words: readonly Tiles[]): Tiles {
  const used = words.flat();
  const isOwnAlphabet = lettersOf(used.join("")).every((letter) => alphabet.includes(letter));
  return isOwnAlphabet
    ? diceOf(code, 4)
        .flat()
        .filter((face) => face !== "q")
    : used;
}

function offensiveWordScreen(dictionary: Dictionary, words: readonly Tiles[]): Screen {
  const unavoidable = words.flatMap((tiles) => [tiles.join(""), [...tiles].reverse().join("")]).join(" ");
  return (board) => {
    const found = solve(board, dictionary).words.find(
      ({ word, offensive }) => offensive && !unavoidable.includes(word),
    );
    return found && new Tracer(board).trace(found.word).path;
  };
}
