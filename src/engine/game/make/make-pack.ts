// A list that is too long for one board, spread over several.
import { Refusal } from "../../../refusal.ts";
import { MAX_GOAL_WORDS, MAX_PACK_WORDS } from "../goal.ts";
import { SIZES } from "../sizes.ts";
import { crowding, hasRoom } from "./fit-words.ts";
import { folderOf, type MadeBoard, type MakeOptions, makeBoard, tilesOf } from "./make-board.ts";

/** A board this crowded nearly always takes all its words, and soon. */
const EASY_CROWDING = 0.72;
/** A word that does not fit waits for the next board, so no board is worth a long search. */
const STEPS_PER_BOARD = 3_000_000;

/**
 * Boards that between them hold every word, in about the given order, each made when it is asked for. One board is
 * enough where the words fit it. The last board's `missing` has the words that fit on no board of this size.
 */
export function* makePack(given: readonly string[], options: MakeOptions & { seed: string }): Generator<MadeBoard> {
  const fold = folderOf(options);
  const size = options.size ?? Math.max(...SIZES);
  const tilesIn = (words: readonly string[]) => words.map((word) => tilesOf(fold(word)));
  const all = [...new Set(given)];
  if (all.length > MAX_PACK_WORDS) {
    throw new Refusal("too-large", (texts) => texts.packTooLong({ words: all.length, limit: MAX_PACK_WORDS }));
  }
  const missing = all.filter((word) => !hasRoom(tilesIn([word]), size));
  let waiting = all.filter((word) => !missing.includes(word));

  if (all.length <= MAX_GOAL_WORDS && crowding(tilesIn(waiting), size) <= 1) {
    const whole = makeBoard(all, options);
    if (whole.missing.every((word) => missing.includes(word))) return yield whole;
  }

  /** How many of the first words one board takes with ease. */
  const easyCount = (words: readonly string[]) => {
    const tiles = tilesIn(words.slice(0, MAX_GOAL_WORDS));
    const isTooMany = (_: unknown, last: number) => {
      const first = tiles.slice(0, last + 1);
      return last > 0 && (crowding(first, size) > EASY_CROWDING || !hasRoom(first, size));
    };
    const count = tiles.findIndex(isTooMany);
    return count < 0 ? tiles.length : count;
  };
  for (let number = 1; waiting.length > 0; number++) {
    // Even shares, so that the last board is not left with a word or two.
    let boards = 0;
    for (let rest = waiting; rest.length > 0; boards++) rest = rest.slice(easyCount(rest));
    const share = waiting.slice(
      0,
      Math.min(MAX_GOAL_WORDS, Math.ceil(waiting.length / Math.max(boards, number === 1 ? 2 : 1))),
    );
    const { fitsOn: _, ...made } = makeBoard(share, {
      ...options,
      size,
      seed: `${options.seed}.${number}`,
      steps: STEPS_PER_BOARD,
    });
    const placed = new Set(made.words.map(({ word }) => word));
    if (placed.size === 0) missing.push(...share);
    waiting = waiting.filter((word) => !missing.includes(word) && !(share.includes(word) && placed.has(fold(word))));
    yield { ...made, missing: waiting.length === 0 ? missing : [] };
  }
}
