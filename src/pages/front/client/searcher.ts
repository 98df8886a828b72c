// The searches that the scene needs, as an effect of the state.
import { computed } from "@preact/signals";
import { type BoardOptions, optionFields } from "../../../api/address.ts";
import { whenever } from "../../../browser/whenever.ts";
import { type Board, formatBoard } from "../../../engine/board/board.ts";
import type { Verdict } from "../../../engine/search/check.ts";
import type { Solution } from "../../../engine/search/solve.ts";
import type { Services } from "../../../ui/site.ts";
import type { Outcome } from "../state.ts";
import type { FrontStore } from "./store.ts";

/** The searches in one word list. An error's message is fit for the reader. */
export interface Searcher {
  check(board: Board, options: BoardOptions, word: string): Promise<Verdict>;
  solve(board: Board, options: BoardOptions): Promise<Solution>;
}

export function apiSearcher({ callApi }: Services): Searcher {
  const fields = (board: Board, options: BoardOptions) => ({
    board: formatBoard(board),
    ...optionFields(options),
    qu: board.tiles.includes("q") ? "0" : undefined,
  });
  return {
    check: (board, options, word) => callApi("check", { ...fields(board, options), word }),
    solve: (board, options) => callApi("solve", fields(board, options)),
  };
}

export function runSearches({ state, scene, dispatch }: FrontStore, searcher: Searcher): void {
  const unanswered = (key: string | undefined, outcome?: Outcome<unknown>) => (key === outcome?.key ? undefined : key);
  // The page has its own button to make Q into Qu. Saying that Q is meant spares it a note about the API's option.
  const options = () => ({ ...state.value.options, qu: false });
  const board = () => scene.value?.board as Board;
  whenever(
    computed(() => unanswered(scene.value?.solves ? scene.value.key : undefined, state.value.solution)),
    (key) => outcomeOf(key, searcher.solve(board(), options())),
    (outcome) => dispatch({ type: "solved", outcome }),
  );
  whenever(
    computed(() => unanswered(scene.value?.checks?.key, state.value.verdict)),
    (key) => outcomeOf(key, searcher.check(board(), options(), scene.value?.checks?.word ?? "")),
    (outcome) => dispatch({ type: "judged", outcome }),
  );
}

function outcomeOf<Found>(key: string, search: Promise<Found>): Promise<Outcome<Found>> {
  return search.then(
    (found) => ({ key, found }),
    (error: Error) => ({ key, problem: error.message }),
  );
}
