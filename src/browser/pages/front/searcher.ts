import { type Board, formatBoard } from "../../../engine/board/board.ts";
import type { Solution } from "../../../engine/search/solve.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import { type BoardOptions, optionFields } from "../../../ui/address.ts";
import type { GuideSearches } from "../../../ui/pages/front/guide.ts";
import { callApi } from "../../api.ts";

/** The searches on one board under one set of options. An error's message is fit for the reader. */
export interface Searcher extends GuideSearches {
  solve(): Promise<Solution>;
}

export function apiSearcher(texts: PageTexts, board: Board, options: BoardOptions): Searcher {
  const fields = { board: formatBoard(board), ...optionFields(options) };
  return {
    check: (word) => callApi(texts, "check", { ...fields, word }),
    hint: (prefix, list) => callApi(texts, "hint", { ...fields, prefix, list }),
    solve: () => callApi(texts, "solve", fields),
  };
}

/** Runs one job at a time as far as the user can tell: the outcome of any but the latest is dropped. */
export function latestOnly() {
  let latest = 0;
  return {
    cancel: () => ++latest,
    async run<Result>(
      job: () => Promise<Result>,
      on: { done(result: Result): void; failed(message: string): void; slow(): void },
    ) {
      const turn = ++latest;
      // Most answers come at once, and a flash of "Looking…" would only distract.
      const timer = setTimeout(() => turn === latest && on.slow(), 250);
      try {
        const result = await job();
        if (turn === latest) on.done(result);
      } catch (error) {
        if (turn === latest) on.failed(error instanceof Error ? error.message : `${error}`);
      } finally {
        clearTimeout(timer);
      }
    },
  };
}
