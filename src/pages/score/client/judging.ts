import { computed, effect, signal } from "@preact/signals";
import type { BrowserSite } from "../../../browser/mount.tsx";
import type { Board } from "../../../engine/board/board.ts";
import { needsScoring, type TableRound } from "../../../engine/game/table/table.ts";
import type { Store } from "../../../ui/store.ts";
import { isWriting, shownRound } from "../sheet.ts";
import type { ScoreAction, ScoreState } from "../state.ts";
import { type Judge, loadJudge } from "./engine.ts";

export { roll } from "./engine.ts";

const keyOf = ({ terms, board }: TableRound) => JSON.stringify([terms.lang, board]);

/** Scores every revealed round that needs it, and keeps the verdict on the one that is shown. */
export function judging({ state, dispatch }: Store<ScoreState, ScoreAction>, site: BrowserSite) {
  /** By `keyOf`. A board whose words are being loaded has no judge yet. */
  const judges = signal<Readonly<Record<string, Judge | undefined>>>({});
  const sheet = computed(() => state.value.kept.sheet);
  const shown = computed(() => (isWriting(sheet.value) ? undefined : shownRound(sheet.value)));
  const unscored = computed(() => sheet.value.table.rounds.filter(needsScoring));

  async function load(round: TableRound, board: Board): Promise<void> {
    judges.value = { ...judges.peek(), [keyOf(round)]: undefined };
    const judge = await loadJudge(site, round.terms.lang, board);
    judges.value = { ...judges.peek(), [keyOf(round)]: judge };
  }

  effect(() => {
    for (const round of [shown.value, ...unscored.value]) {
      if (round?.board && !(keyOf(round) in judges.value)) load(round, round.board);
    }
  });
  effect(() => {
    for (const round of unscored.value) {
      const verdict = judges.value[keyOf(round)]?.(round);
      if (verdict && "sheet" in verdict)
        dispatch({ type: "scored", round, scores: verdict.sheet.players.map(({ points }) => points) });
    }
  });

  function retry(): void {
    judges.value = {};
  }

  const verdict = computed(() => shown.value && judges.value[keyOf(shown.value)]?.(shown.value));
  addEventListener("online", () => "problem" in (verdict.peek() ?? {}) && retry());
  return { verdict, retry };
}
