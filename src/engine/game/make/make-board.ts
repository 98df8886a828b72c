import { fold, lettersOf } from "../../../languages/fold.ts";
import { DEFAULT_LANG, requireLanguage } from "../../../languages/index.ts";
import type { Language } from "../../../languages/language.ts";
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { solve } from "../../search/solve.ts";
import { Tracer } from "../../search/trace.ts";
import { trimTyped } from "../../typed-text.ts";
import { diceOf, requireSize } from "../dice.ts";
import { type GoalWord, readGoal } from "../goal.ts";
import { randomSeed, SeededRandom } from "../random.ts";
import { readClue } from "../read-clues.ts";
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
  /** A limit on the whole search, in cells looked at. With less, a tight list may need a larger board or lose a word. */
  steps?: number | undefined;
}

/** A word with what a list says of it. */
export interface GivenEntry {
  word: string;
  /** As the list writes it, such as "le chat". */
  written?: string | undefined;
  clue?: string | undefined;
}

export interface PlacedWord extends GoalWord {
  written?: string;
  clue?: string;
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

/** What trying out a size may take of the steps that are left. The size that is asked for gets the rest. */
const SHARE_OF_A_TRY = 0.4;

/**
 * A board that holds the given words, or as many of them as fit.
 *
 * @example
 * const { board, missing } = makeBoard(["pomme", "poire"], { lang: "fr", seed: "week 9" });
 */
export function makeBoard(given: readonly (string | GivenEntry)[], options: MakeOptions = {}): MadeBoard {
  const { dictionary, seed = randomSeed() } = options;
  const language = requireLanguage(options.lang ?? dictionary?.lang ?? DEFAULT_LANG);
  const size = options.size === undefined ? undefined : requireSize(options.size);
  const goal = goalOf(given, folderOf(options));
  const words = goal.map(({ word }) => tilesOf(word));
  const screen = dictionary ? offensiveWordScreen(dictionary, words) : () => undefined;

  let stepsLeft = options.steps ?? Number.POSITIVE_INFINITY;
  const fitOn = (side: number, share: number) => {
    const fit = fitWords(words, side, new SeededRandom(`${side} ${seed}`), screen, stepsLeft * share);
    stepsLeft -= fit.steps;
    return fit;
  };
  const wholeFitOn = (sides: readonly number[]) => {
    for (const side of sides.filter((each) => hasRoom(words, each))) {
      const fit = fitOn(side, SHARE_OF_A_TRY);
      if (fit.paths.size === words.length) return fit;
    }
    return undefined;
  };
  const largest = Math.max(...SIZES);
  const fit =
    size && size < largest
      ? fitOn(size, 1 - SHARE_OF_A_TRY)
      : (wholeFitOn(size ? [] : SIZES.slice(0, -1)) ?? fitOn(largest, 1));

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

/** How tiles spell a word under these options. */
export function folderOf({ lang, dictionary }: MakeOptions): (text: string) => string {
  if (dictionary && !lang) return (text) => dictionary.fold(text);
  const language = requireLanguage(lang ?? DEFAULT_LANG);
  return (text) => fold(text, language);
}

/** Entries that the tiles spell alike become one word, with the clues of them all. */
function goalOf(
  given: readonly (string | GivenEntry)[],
  foldWord: (text: string) => string,
): Omit<PlacedWord, "path">[] {
  const entries = given.map((each): GivenEntry => (typeof each === "string" ? { word: each } : each));
  const goal = readGoal(
    entries.map(({ word }) => word),
    foldWord,
  );
  const alike = new Map(goal.map(({ word }) => [word, { written: new Set<string>(), clues: new Set<string>() }]));
  for (const { word, written, clue } of entries) {
    const texts = alike.get(foldWord(trimTyped(word)));
    if (written) texts?.written.add(written);
    if (clue?.trim()) texts?.clues.add(readClue(word, clue));
  }
  return goal.map((each) => {
    const { written, clues } = alike.get(each.word)!;
    return {
      ...each,
      ...(written.size > 0 && { written: [...written].join(", ") }),
      ...(clues.size > 0 && { clue: [...clues].join("; ") }),
    };
  });
}

/** Qu shares a tile, as it does on dice. */
export function tilesOf(word: string): Tiles {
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
