// The live table: its state, and what follows from it outside the view.
import { computed, effect, untracked } from "@preact/signals";
import { followTimer } from "../../../browser/follow-timer.ts";
import { writeHistory } from "../../../browser/history.ts";
import { createKeptStore } from "../../../browser/kept-store.ts";
import { lateChecked } from "../../../browser/late-checked.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { tableOptions } from "../../../browser/settings.ts";
import { readCode } from "../../../engine/game/table/code.ts";
import type { RoundView } from "../../../engine/game/table/view.ts";
import { loadSeated } from "../parts.ts";
import { blankState, reduceTablePage, timerOf, youOf } from "../state.ts";
import { TablePageView } from "../view.tsx";
import { call, tableAddress } from "./call.ts";
import { listen, type TableStore, watchServer } from "./listening.ts";
import { tableRequests } from "./requests.ts";
import { sendOutbox } from "./sending.ts";

export async function start(site: BrowserSite<"table" | "standings" | "timer">): Promise<void> {
  const tables = await lateChecked("tables", 1, async () => (await import("./saved.ts")).reviveTables);
  const store = createKeptStore(reduceTablePage, blankState(tableOptions()), { tables });
  const { state, isKept, dispatch } = store;

  function followAddress(): void {
    const typed = location.pathname.match(/^\/table\/([^/]+)/)?.[1];
    const code = typed && (readCode(typed.replaceAll("%20", "")) ?? typed);
    dispatch({ type: "visit", code, isTelevision: new URLSearchParams(location.search).has("tv") });
  }

  function visit(code: string): void {
    writeHistory(null, `/table/${code}`, true);
    dispatch({ type: "visit", code });
  }

  followAddress();
  addEventListener("popstate", followAddress);
  const liveCode = computed(() => (state.value.gone ? undefined : state.value.code));
  effect(() => {
    const code = liveCode.value;
    return untracked(() => (code ? listen(store, code) : watchServer(store)));
  });
  // Fetched while the phone waits in the lobby, the board and the reveal show at once.
  const isSeated = computed(() => youOf(state.value) !== undefined);
  effect(() => void (isSeated.value && Promise.all([loadSeated(), site.services.loadTexts("reveal")]).catch(() => {})));
  sendOutbox(store);
  followPastRound(store);
  followTimer(
    computed(() => timerOf(state.value) ?? endedTimer(store)),
    () => dispatch({ type: "time-up", isShown: true }),
  );

  const requests = tableRequests(store, site.texts.table.notSent, visit);
  mount(site, () => (
    <TablePageView
      state={state.value}
      dispatch={dispatch}
      device={{ ...requests, visit, origin: location.origin, isKept: isKept.value }}
    />
  ));
}

/** The results can overtake this phone's clock, and the host can end a round early. Either way the time is up. */
function endedTimer({ state }: TableStore) {
  return state.value.view?.phase === "results" ? { length: 0, spent: 0, since: 0 } : undefined;
}

/** The view holds only the latest round, so an earlier one is fetched again whenever the table changes. */
function followPastRound({ state, dispatch }: TableStore): void {
  const wanted = computed(() => {
    const { code, past, view, isCutOff } = state.value;
    return past && !isCutOff ? `/${code}/rounds/${past.round} ${view?.revision}` : undefined;
  });
  effect(() => {
    const asked = wanted.value;
    if (!asked) return;
    call<RoundView>(tableAddress(asked.replace(/ .*/, ""))).then((reply) => {
      if (asked === wanted.peek())
        dispatch(reply.kind === "answer" ? { type: "past-round", view: reply.body } : { type: "cut-off" });
    });
  });
}
