import { casualRoll } from "../../src/engine/game/casual-roll.ts";
import { roll } from "../../src/engine/game/dice.ts";
import { Dictionary } from "../../src/engine/lexicon/dictionary.ts";
import { solve, tally } from "../../src/engine/search/solve.ts";
import { tanglet } from "./addresses.ts";
import { filesOf } from "./committed.ts";
import { readText, split } from "./files.ts";
import { readWords } from "./sources.ts";

export interface Share {
  /** From 0 to 1. */
  readonly share: number;
  readonly misses: readonly string[];
}

/** A casual roll is a good one with this many everyday words of three letters or more. */
const ENOUGH_WORDS = 30;

/** A roll next to never spells a longer word, and most of a list is longer. */
const LONGEST_FIND = 10;

const seedsUpTo = (count: number) => Array.from({ length: count }, (_, seed) => `${seed}`);

function shareOf(all: readonly string[], holds: (each: string) => boolean): Share {
  const misses = all.filter((each) => !holds(each));
  return { share: 1 - misses.length / all.length, misses };
}

/** Of the 5,000 most frequent words, names aside, those that the dictionary has. */
export function frequentWords(lang: string, dictionary: Dictionary): Share {
  return shareOf(split(readText(filesOf(lang).frequent)), (word) => dictionary.has(word));
}

/** Of 200 casual 4×4 rolls, the good ones. */
export function goodRolls(dictionary: Dictionary): Share {
  return shareOf(seedsUpTo(200), (seed) => {
    const { board } = casualRoll(dictionary, { seeds: (attempt) => `${seed}.${attempt}` });
    return tally(board, dictionary, { list: "common", min: 3 }).count >= ENOUGH_WORDS;
  });
}

/** Of all that Tanglet's list finds on 1,000 rolled 4×4 boards, what the dictionary accepts. */
export function tangletFinds(lang: string, dictionary: Dictionary): Share {
  const listed = readWords(tanglet(lang)).filter((word) => word.length <= LONGEST_FIND);
  const peer = Dictionary.fromWords(listed, { lang });
  const finds = seedsUpTo(1000).flatMap((seed) => solve(roll({ seed, lang }), peer, { min: 3 }).words);
  return shareOf(
    finds.map(({ word }) => word),
    (word) => dictionary.has(word),
  );
}
