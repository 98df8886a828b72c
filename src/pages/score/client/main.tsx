// The score sheet: its state, and what follows from it outside the view.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { languageOf } from "../../../browser/catalog.ts";
import { followTimer } from "../../../browser/follow-timer.ts";
import { writeHistory } from "../../../browser/history.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { lateChecked } from "../../../browser/late-checked.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline, languageAtHand } from "../../../browser/offline.ts";
import { tableOptions } from "../../../browser/settings.ts";
import { canStayAwake } from "../../../browser/stay-awake.ts";
import { loadParts } from "../parts.ts";
import type { ScoreDevice } from "../props.ts";
import { shownPad, shownRound } from "../sheet.ts";
import { blankState, reduceScore } from "../state.ts";
import { ScoreView } from "../view.tsx";

const loadEngine = () => import("./judging.ts");

export async function start(site: BrowserSite<"score" | "standings" | "timer">): Promise<void> {
  const options = tableOptions();
  const [lang, kept, opened] = await Promise.all([
    languageAtHand(options.lang),
    lateChecked("sheet", 2, async () => {
      const [{ reviveSheet }] = await Promise.all([import("./saved.ts"), loadParts()]);
      return (data, version) => reviveSheet(data, version, languageOf);
    }),
    location.search
      ? import("../../../browser/invitation.ts").then(({ openInvitation }) => openInvitation(site))
      : undefined,
  ]);
  const { invitation, problem } = opened ?? {};
  const store = createKeptStore(reduceScore, blankState({ ...options, lang }), { kept });
  const { state, isKept, dispatch } = store;
  const sheet = computed(() => state.value.kept.sheet);
  const shownLang = computed(() => shownRound(sheet.value).terms.lang);
  const judged = signal<{ verdict: ReadonlySignal<ScoreDevice["verdict"]>; retry(): void } | undefined>(undefined);
  const needsJudge = computed(() => judged.value === undefined && sheet.value.table.rounds.some(({ board }) => board));

  function startJudging(): void {
    // A browser never retries an import that failed. A reload does.
    const missing = { verdict: signal({ problem: site.texts.page.partMissing }), retry: () => location.reload() };
    loadEngine().then(
      ({ judging }) => (judged.value ??= judging(store, site)),
      () => (judged.value = missing),
    );
  }

  async function roll(): Promise<void> {
    const engine = await loadEngine().catch(() => undefined);
    const { rows } = shownPad(sheet.peek()).typing.draft;
    dispatch(
      (await engine?.roll(site, shownLang.peek(), rows)) ?? { type: "noteOnBoard", note: site.texts.page.partMissing },
    );
  }

  /** Fetched now, they are there when the round ends, even if the signal is not. */
  function fetchLateParts(): void {
    const { loadTexts } = site.services;
    Promise.all([loadParts(), loadEngine(), loadTexts("reveal"), loadTexts("engine")]).catch(() => {});
  }

  if (problem) dispatch({ type: "noteOnBoard", note: problem });
  if (invitation?.board) {
    dispatch({
      type: "openLink",
      link: { board: invitation.board, terms: { ...invitation.options, lang: invitation.lang } },
    });
    // The link stays in the address until it is answered, so that a reload asks again.
    const isAsking = computed(() => state.value.link !== undefined);
    effect(() => void (isAsking.value || writeHistory(null, location.pathname)));
  }
  followTimer(
    computed(() => sheet.value.timer),
    () => dispatch({ type: "timeUp", isShown: true }),
  );
  effect(() => void keepOffline(shownLang.value));
  effect(() => void (needsJudge.value && startJudging()));
  for (const event of ["pointerdown", "keydown"]) addEventListener(event, fetchLateParts, { once: true });
  mount(site, () => (
    <ScoreView
      state={state.value}
      dispatch={dispatch}
      device={{
        verdict: judged.value?.verdict.value,
        isKept: isKept.value,
        canStayAwake,
        roll,
        retry: judged.value?.retry,
      }}
    />
  ));
}
