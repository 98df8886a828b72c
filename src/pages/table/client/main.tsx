// The live table: its state, and what follows from it outside the view.
import { computed, effect, untracked } from "@preact/signals";
import { isListed } from "../../../browser/catalog.ts";
import { followTimer } from "../../../browser/follow-timer.ts";
import { writeHistory } from "../../../browser/history.ts";
import { openInvitation } from "../../../browser/invitation.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { lateChecked } from "../../../browser/late-checked.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline } from "../../../browser/offline.ts";
import { tableOptions } from "../../../browser/settings.ts";
import { readCode } from "../../../engine/game/table/code.ts";
import type { Settings } from "../../../engine/game/table/table.ts";
import { firstReader } from "../../../texts/readers.ts";
import { LATE_AREAS, loadScreens } from "../late-screens.ts";
import type { Lesson } from "../membership.ts";
import { blankState, reduceTablePage, timerOf, youOf } from "../state.ts";
import { TablePageView } from "../view.tsx";
import { listen, type TableStore, watchServer } from "./listening.ts";
import { tableRequests } from "./requests.ts";
import { fetchRounds } from "./rounds.ts";
import { takeOfferedSeat } from "./seat-link.ts";
import { sendOutbox } from "./sending.ts";

export async function start(site: BrowserSite<"table">): Promise<void> {
  const tables = await lateChecked("tables", 1, async () => (await import("./saved.ts")).reviveTables);
  const store = createKeptStore(reduceTablePage, blankState(tableOptions()), { tables });
  const { state, isKept, dispatch } = store;

  /** A dialog that Back closes leaves the address as it is, and so must leave the screen. */
  async function followAddress(): Promise<void> {
    const typed = location.pathname.match(/^\/table\/([^/]+)/)?.[1];
    const code = typed && (readCode(typed.replaceAll("%20", "")) ?? typed);
    const query = new URLSearchParams(location.search);
    const isTelevision = query.has("tv");
    const shown = state.peek();
    if (code !== shown.code || isTelevision !== Boolean(shown.isTelevision))
      dispatch({ type: "visit", code, isTelevision });
    if (code) await takeOfferedSeat(store, site.texts.table);
    else dispatch({ type: "invited", entries: query.getAll("written"), ...(await openInvitation(site)) });
  }

  function visit(code: string): void {
    writeHistory(null, `/table/${code}`, true);
    dispatch({ type: "visit", code });
  }

  const requests = tableRequests(store, site.texts.table.notSent, visit);

  async function teach(lesson: Lesson, settings: Partial<Settings>, code?: string): Promise<void> {
    if (code) visit(code);
    else if (!(await requests.open(settings))) return;
    dispatch({ type: "keep", changes: { lesson } });
    if (code) await requests.ask("/settings", settings);
  }

  await followAddress();
  addEventListener("popstate", followAddress);
  const liveCode = computed(() => (state.value.gone ? undefined : state.value.code));
  effect(() => {
    const code = liveCode.value;
    return untracked(() => (code ? listen(store, code) : watchServer(store)));
  });
  effect(() => {
    const lang = state.value.view?.settings.lang;
    if (lang) keepOffline(...new Set([youOf(state.value)?.lang ?? lang, lang]));
  });
  sendOutbox(store);
  fetchRounds(store, ({ round, ...scope }) => requests.fetchRound(round, scope));
  followTimer(
    computed(() => timerOf(state.value) ?? endedTimer(store)),
    () => dispatch({ type: "time-up", isShown: true }),
  );

  const device = { ...requests, visit, teach, origin: location.origin, languages: phoneLanguages(site) };
  mount(site, () => (
    <TablePageView state={state.value} dispatch={dispatch} device={{ ...device, isKept: isKept.value }} />
  ));
  // These come while a name is being typed. Whatever fails here, the screen that needs it offers a reload.
  void Promise.allSettled([
    loadScreens(),
    ...LATE_AREAS.map(site.services.loadTexts),
    import("./finds.ts").then(({ keepFinds }) => keepFinds(store)),
  ]);
}

/** The page's language, and the first of the phone's that has a dictionary. They are mostly one. */
function phoneLanguages({ reader }: BrowserSite): string[] {
  const preferred = navigator.languages.map((tag) => firstReader([tag])).find(isListed);
  return [reader, preferred].filter((lang): lang is NonNullable<typeof lang> => isListed(lang));
}

/** The results can overtake this phone's clock, and the host can end a round early. Either way the time is up. */
function endedTimer({ state }: TableStore) {
  return state.value.view?.phase === "results" ? { length: 0, spent: 0, since: 0 } : undefined;
}
