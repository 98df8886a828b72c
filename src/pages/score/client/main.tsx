// The score sheet: its state, and what follows from it outside the view.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { languageOf } from "../../../browser/catalog.ts";
import { followTimer } from "../../../browser/follow-timer.ts";
import { writeHistory } from "../../../browser/history.ts";
import { openInvitation } from "../../../browser/invitation.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { lateChecked } from "../../../browser/late-checked.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline, languageAtHand } from "../../../browser/offline.ts";
import { tableOptions } from "../../../browser/settings.ts";
import { canStayAwake } from "../../../browser/stay-awake.ts";
import { languagesOf } from "../../../engine/game/table/table.ts";
import type { Store } from "../../../ui/store.ts";
import { loadLateChunk } from "../late.ts";
import type { ScoreDevice } from "../props.ts";
import { shownRound } from "../sheet.ts";
import { blankState, reduceScore, type ScoreAction, type ScoreState, SHEET_VERSION } from "../state.ts";
import { ScoreView } from "../view.tsx";

export async function start(site: BrowserSite<"score" | "standings" | "timer">): Promise<void> {
  const options = tableOptions();
  const [lang, { invitation, problem }, kept] = await Promise.all([
    languageAtHand(options.lang),
    openInvitation(site),
    lateChecked("sheet", SHEET_VERSION, async () => {
      const { reviveSheet } = await import("./saved.ts");
      return (data, version) => reviveSheet(data, version, languageOf);
    }),
  ]);
  const store = createKeptStore<ScoreState, ScoreAction>(
    (state, action) => reduceScore(state, action, languageOf),
    blankState({ ...options, lang }),
    { kept },
  );
  const { state, isKept, dispatch } = store;
  const sheet = computed(() => state.value.kept.sheet);

  if (problem) dispatch({ type: "note-on-board", note: problem });
  if (invitation?.board) {
    dispatch({
      type: "open-link",
      link: { board: invitation.board, terms: { ...invitation.options, lang: invitation.lang } },
    });
    // The link stays in the address until it is answered, so that a reload asks again.
    const isAsking = computed(() => state.value.link !== undefined);
    effect(() => void (isAsking.value || writeHistory(null, location.pathname)));
  }
  followTimer(
    computed(() => sheet.value.timer),
    () => dispatch({ type: "time-up", isShown: true }),
  );
  // As one text, so that the effect runs only when the languages change.
  const languages = computed(() => languagesOf(shownRound(sheet.value).terms, shownRound(sheet.value).lists).join());
  effect(() => keepOffline(...languages.value.split(",")));

  const engine = loadEngine(store, site);
  mount(site, () => (
    <ScoreView
      state={state.value}
      dispatch={dispatch}
      device={{ ...engine.value, canStayAwake, isKept: isKept.value }}
    />
  ));
}

type Engine = Pick<ScoreDevice, "verdictOn" | "retry" | "roll">;

/** The search and the results load behind the first screen. They are there when the round ends, even if the signal is not. */
function loadEngine(store: Store<ScoreState, ScoreAction>, site: BrowserSite): ReadonlySignal<Engine> {
  const { services, texts } = site;
  const problem = texts.page.partMissing;
  const missing: Engine = {
    verdictOn: () => ({ problem }),
    // A browser never retries an import that failed. A reload does.
    retry: () => location.reload(),
    roll: () => store.dispatch({ type: "note-on-board", note: problem }),
  };
  const loading = Promise.all([
    import("./judging.ts"),
    loadLateChunk(),
    services.loadTexts("reveal"),
    services.loadTexts("engine"),
  ]).then(
    ([{ judging }]) => judging(store, site),
    () => missing,
  );
  const engine = signal<Engine>({ ...missing, verdictOn: () => undefined, roll: async () => (await loading).roll() });
  void loading.then((loaded) => (engine.value = loaded));
  return engine;
}
