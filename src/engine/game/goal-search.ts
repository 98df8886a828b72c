// `solve` and `check` on a board that has a goal, whose words are valid whether or not the dictionary has them.
import type { Board } from "../board/board.ts";
import { Dictionary } from "../lexicon/dictionary.ts";
import { check, type Verdict } from "../search/check.ts";
import { arrange } from "../search/order.ts";
import { type Solution, type SolveOptions, solve } from "../search/solve.ts";
import { trimTyped } from "../typed-text.ts";

export interface GoalOptions extends SolveOptions {
  /** The words to find, as they are written. */
  goal?: readonly string[] | undefined;
}

function dictionaryOf(goal: readonly string[], { lang }: Dictionary): Dictionary {
  return Dictionary.fromWords(
    goal.map((word) => ({ word, common: true })),
    { lang },
  );
}

/** The goal's words are marked, and spelled as the goal spells them. */
export function solveWithGoal(board: Board, dictionary: Dictionary, options: GoalOptions): Solution {
  if (!options.goal?.length) return solve(board, dictionary, options);
  const everyWord = { ...options, order: undefined, limit: undefined };
  const solution = solve(board, dictionary, everyWord);
  const byWord = new Map(solution.words.map((found) => [found.word, found]));
  for (const found of solve(board, dictionaryOf(options.goal, dictionary), everyWord).words) {
    byWord.set(found.word, { ...found, goal: true });
  }
  const words = [...byWord.values()].sort((a, b) => (a.word < b.word ? -1 : 1));
  const points = words.reduce((sum, found) => sum + found.points, 0);
  return { ...solution, words: arrange(words, options), count: words.length, points };
}

export function checkWithGoal(board: Board, dictionary: Dictionary, typed: string, options: GoalOptions): Verdict {
  const goal = options.goal?.length ? dictionaryOf(options.goal, dictionary) : undefined;
  return check(board, goal?.forTiles(board.tiles).has(trimTyped(typed)) ? goal : dictionary, typed, options);
}
