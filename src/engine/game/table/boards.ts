// What a board offers a table: a roll that is fair to each of its languages, and a target for playing together.
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { RULES } from "../../search/rules.ts";
import { tally } from "../../search/solve.ts";
import { type CasualOptions, casualRoll } from "../casual-roll.ts";
import { roll } from "../dice.ts";
import { SHORTEST_TARGET } from "../easy-word.ts";
import { randomSeed } from "../random.ts";
import type { GameRules } from "../round.ts";
import { isAlphabetOnBoard } from "./alphabet.ts";

/** One language's dice suit another less, so a guest may need several casual rolls to get this many everyday words. */
const GUEST_WORDS_PER_CELL = 2;
/** It bounds the work, however many languages there are. */
const MOST_SEARCHES = 3000;

/** A casual roll that is fair to the table's guests' languages too, but for those with another alphabet. */
export function rollForTable(table: Dictionary, guests: readonly Dictionary[], options: CasualOptions = {}): Board {
  const { tiles } = roll({ seed: "", lang: options.lang ?? table.lang });
  const playing = guests.filter(({ alphabet }) => isAlphabetOnBoard({ alphabet: alphabet.letters.join("") }, tiles));
  const dictionaries = [table, ...playing];
  const { seeds = randomSeed } = options;
  let tried = 0;
  const attempt = (lang: string | undefined) => {
    const { board } = casualRoll(dictionaries, { ...options, lang, seeds: () => seeds(tried++) });
    const counts = dictionaries.map((each) => tally(board, each, { list: "common", min: 3 }).count);
    return { board, fewest: Math.min(...counts) };
  };
  let best = attempt(options.lang);
  const enough = playing.length > 0 ? GUEST_WORDS_PER_CELL * best.board.tiles.length : 0;
  for (let turn = 1; best.fewest < enough && tried * dictionaries.length < MOST_SEARCHES; turn++) {
    // Polish dice seldom suit an Italian, so every other try takes the plain A to Z of the English ones.
    const next = attempt(turn % 2 === 0 ? "en" : options.lang);
    if (next.fewest > best.fewest) best = next;
  }
  return best.board;
}

const TARGET_WORDS_PER_PLAYER = 6;

/** How many words a table hunts together: a few for each player, and at most half of the board's everyday ones. */
export function sharedTargetOf(board: Board, dictionary: Dictionary, rules: GameRules, players: number): number {
  const min = Math.max(SHORTEST_TARGET, rules.min ?? RULES[rules.rules].min);
  const half = Math.ceil(tally(board, dictionary, { ...rules, list: "common", min }).count / 2);
  return Math.max(1, Math.min(half, TARGET_WORDS_PER_PLAYER * Math.max(2, players)));
}
