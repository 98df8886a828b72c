// What a board offers a table: a roll that is fair to each of its languages, and a target for playing together.
import type { Board } from "../../board/board.ts";
import type { Dictionary } from "../../lexicon/dictionary.ts";
import { RULES } from "../../search/rules.ts";
import { tally } from "../../search/solve.ts";
import { type CasualOptions, casualRoll } from "../casual-roll.ts";
import { roll } from "../dice.ts";
import { SHORTEST_TARGET } from "../easy-word.ts";
import type { GameRules } from "../round.ts";
import { isAlphabetOnBoard } from "./alphabet.ts";

/** A casual roll of the table's dice that is fair to its guests' languages too, but for those with another alphabet. */
export function rollForTable(table: Dictionary, guests: readonly Dictionary[], options: CasualOptions = {}): Board {
  const { tiles } = roll({ seed: "", lang: options.lang ?? table.lang });
  const playing = guests.filter(({ alphabet }) => isAlphabetOnBoard({ alphabet: alphabet.letters.join("") }, tiles));
  return casualRoll([table, ...playing], options).board;
}

const TARGET_WORDS_PER_PLAYER = 6;

/** How many words a table hunts together: a few for each player, and at most half of the board's everyday ones. */
export function sharedTargetOf(board: Board, dictionary: Dictionary, rules: GameRules, players: number): number {
  const min = Math.max(SHORTEST_TARGET, rules.min ?? RULES[rules.rules].min);
  const half = Math.ceil(tally(board, dictionary, { ...rules, list: "common", min }).count / 2);
  return Math.max(1, Math.min(half, TARGET_WORDS_PER_PLAYER * Math.max(2, players)));
}
