// The score sheet: its state, and what follows from it outside the view.
import { computed, effect, signal } from "@preact/signals";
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
import { loadLateChunk } from "../late.ts";
import type { ScoreDevice } from "../props.ts";
import { shownRound } from "../sheet.ts";
import {
  blankState,
  type HandIn,
  mayHandIn,
  reduceScore,
  type ScoreAction,
  type ScoreState,
  SHEET_VERSION,
} from "../state.ts";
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
  /** It comes with the late parts, for which `dispatch` makes the actions that need it wait. */
  let handIn: HandIn;
  const store = createKeptStore<ScoreState, ScoreAction>(
    (state, action) => reduceScore(state, action, handIn),
    blankState({ ...options, lang }),
    { kept },
  );
  const { state, isKept } = store;
  const engine = signal<Pick<ScoreDevice, "verdictOn" | "retry">>({ verdictOn: () => undefined, retry: reload });

  // They load behind the first screen, and so are there when the round ends, even if the signal is not.
  const { loadTexts } = site.services;
  const lateParts = Promise.all([
    import("./judging.ts"),
    loadLateChunk(),
    loadTexts("reveal"),
    loadTexts("engine"),
  ]).then(([{ judging }, { tryHandIn }]) => {
    handIn = (state) => tryHandIn(state, languageOf);
    const judge = judging(store, site);
    engine.value = judge;
    return judge;
  });
  const partMissing = site.texts.page.partMissing;
  lateParts.catch(() => (engine.value = { verdictOn: () => ({ problem: partMissing }), retry: reload }));
  const sayMissing = () => store.dispatch({ type: "note-on-board", note: partMissing });
  const roll = () => void lateParts.then((judge) => judge.roll(), sayMissing);

  function dispatch(action: ScoreAction): void {
    if (mayHandIn(action)) lateParts.then(() => store.dispatch(action), sayMissing);
    else store.dispatch(action);
  }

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

  mount(site, () => (
    <ScoreView
      state={state.value}
      dispatch={dispatch}
      device={{ ...engine.value, roll, canStayAwake, isKept: isKept.value }}
    />
  ));
}

/** A browser never retries an import that failed. A reload does. */
const reload = () => location.reload();
