import { computed, effect, signal } from "@preact/signals";
import { needsScoring } from "../../../engine/game/table/table.ts";
import { isWriting, shownRound } from "../../../ui/pages/score/sheet.ts";
import type { ScoreAction, ScoreState } from "../../../ui/pages/score/state.ts";
import type { Store } from "../../../ui/store.ts";
import type { BrowserSite } from "../../mount.tsx";
import type { Judge } from "./engine.ts";

export const loadEngine = () => import("./engine.ts");

/** Scores every revealed round that needs it, and keeps the verdict on the one that is shown. */
export function judging({ state, dispatch }: Store<ScoreState, ScoreAction>, site: BrowserSite) {
  /** By `lang`. A language that is being loaded has no judge yet. */
  const judges = signal<Readonly<Record<string, Judge | undefined>>>({});
  const sheet = computed(() => state.value.kept.sheet);
  const shown = computed(() => (isWriting(sheet.value) ? undefined : shownRound(sheet.value)));
  const unscored = computed(() => sheet.value.table.rounds.filter(needsScoring));

  async function load(lang: string): Promise<void> {
    judges.value = { ...judges.peek(), [lang]: undefined };
    const judge = await loadEngine().then(
      ({ loadJudge }) => loadJudge(site, lang),
      (): Judge => () => ({ problem: site.texts.page.partMissing }),
    );
    judges.value = { ...judges.peek(), [lang]: judge };
  }

  effect(() => {
    for (const round of [shown.value, ...unscored.value]) {
      if (round?.board && !(round.terms.lang in judges.value)) load(round.terms.lang);
    }
  });
  effect(() => {
    for (const round of unscored.value) {
      const verdict = judges.value[round.terms.lang]?.(round);
      if (verdict && "sheet" in verdict)
        dispatch({ type: "scored", round, scores: verdict.sheet.players.map(({ points }) => points) });
    }
  });

  return {
    verdict: computed(() => shown.value && judges.value[shown.value.terms.lang]?.(shown.value)),
    // A browser never retries an import that failed. A reload does.
    retry: () =>
      void loadEngine().then(
        () => Object.keys(judges.peek()).map(load),
        () => location.reload(),
      ),
  };
}
