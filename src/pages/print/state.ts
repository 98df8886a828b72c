import type { PackBoard } from "../../api/pack.ts";
import type { Board } from "../../engine/board/board.ts";
import { SeededRandom } from "../../engine/game/random.ts";
import type { ClueKind } from "../../engine/game/solo/game.ts";
import { findPath } from "../../engine/search/path.ts";
import type { FoundWord } from "../../engine/search/solve.ts";
import { type FoldRule, fold } from "../../languages/fold.ts";
import type { Dispatch } from "../../ui/store.ts";

export interface SheetWord {
  readonly word: string;
  readonly spellings?: readonly string[] | undefined;
  readonly path: readonly number[];
}

export interface Sheet {
  readonly words: readonly SheetWord[];
  /** Everyday words for which the page has no blank. The key lists them. */
  readonly others: readonly Omit<SheetWord, "path">[];
  /** Words of the goal that are not on the board. */
  readonly strays: readonly string[];
}

/** With `both`, the keys come last. */
export const SHOWN = ["worksheets", "keys", "both"] as const;

export interface PrintState {
  readonly boards: readonly PackBoard[];
  readonly shown: (typeof SHOWN)[number];
  /** One for each board, once their words are known. */
  readonly sheets?: readonly Sheet[] | undefined;
  readonly problem?: string | undefined;
  /** The script has read the address. */
  readonly isOpen: boolean;
}

export type PrintAction =
  | { type: "show"; shown: PrintState["shown"] }
  | { type: "set-clues"; clues: ClueKind | undefined }
  | { type: "listed"; sheet: Sheet }
  | { type: "failed"; problem: string }
  | { type: "retry" };

export interface PrintProps {
  state: PrintState;
  dispatch: Dispatch<PrintAction>;
}

export function reduce(state: PrintState, action: PrintAction): PrintState {
  switch (action.type) {
    case "show":
      return { ...state, shown: action.shown };
    case "set-clues":
      return { ...state, boards: state.boards.map((board) => ({ ...board, clues: action.clues })) };
    case "listed":
      return { ...state, sheets: [action.sheet] };
    case "failed":
      return { ...state, problem: action.problem };
    case "retry":
      return { ...state, problem: undefined };
  }
}

/** What fits one page with room to write, and for the key's small print. */
const MOST_BLANKS = 20;
const MOST_OTHERS = 150;
const BEST_LENGTH = 4.5;

export function sheetOfGoal(board: Board, goal: readonly string[], rule: FoldRule | undefined): Sheet {
  const words = new Map<string, SheetWord>();
  const strays: string[] = [];
  for (const spelling of goal) {
    const word = fold(spelling, rule);
    const path = findPath(board, word);
    if (path) words.set(word, { word, path, spellings: [...(words.get(word)?.spellings ?? []), spelling] });
    else strays.push(spelling);
  }
  return { words: [...words.values()], others: [], strays };
}

/** For a board with no goal: everyday words, the shortest first. It prefers a learner's, of four or five letters, and unlike each other. */
export function sheetOfBoard(solved: readonly FoundWord[]): Sheet {
  const harmless = solved.filter(({ offensive }) => !offensive);
  const everyday = harmless.some(({ common }) => common) ? harmless.filter(({ common }) => common) : harmless;
  // Chance mixes lengths and first letters. It is seeded, so that a sheet and its key agree.
  const random = new SeededRandom("worksheet");
  const ranked = everyday.map((found, place) => {
    const isRepeat = found.word.slice(0, 4) === everyday[place - 1]?.word.slice(0, 4);
    const unfitness = Math.abs(found.word.length - BEST_LENGTH) ** 2 + (isRepeat ? 8 : 0) + (found.basic ? 0 : 8);
    return { found, rank: unfitness + random.below(1000) / 100 };
  });
  const best = ranked.sort((a, b) => a.rank - b.rank).map(({ found }) => found);
  const byLength = (a: FoundWord, b: FoundWord) => a.word.length - b.word.length || a.word.localeCompare(b.word);
  const words = best.slice(0, MOST_BLANKS).sort(byLength);
  return {
    words: words.map(({ word, spellings, path = [] }) => ({ word, spellings, path })),
    others: best.slice(MOST_BLANKS, MOST_BLANKS + MOST_OTHERS).sort(byLength),
    strays: [],
  };
}
