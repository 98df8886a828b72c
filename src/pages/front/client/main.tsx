// The front page and a board's page: their state, and what follows from it outside the view.
import { computed, effect } from "@preact/signals";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline } from "../../../browser/offline.ts";
import { lazy } from "../../../ui/lazy.tsx";
import { FrontView } from "../view.tsx";
import { firstState } from "./first-state.ts";
import { recordPlaces } from "./place.ts";
import { remembering } from "./remembering.ts";
import { apiSearcher, runSearches } from "./searcher.ts";
import { createFrontStore, type FrontStore } from "./store.ts";

const OfflinePanel = lazy(
  async () => (await import("../../../browser/device/client/panel.tsx")).OfflinePanel,
  "offline",
);
const WordList = lazy(async () => (await import("../word-list.tsx")).WordList);

export async function start(site: BrowserSite<"front">): Promise<void> {
  const store = remembering(createFrontStore(await firstState(site)));
  const { state, scene, dispatch } = store;
  const ownLists = lateOwnLists(store, site);
  const OwnListPanel = lazy(async () => (await ownLists()).Panel);
  const panels = { ownList: <OwnListPanel />, offline: <OfflinePanel /> };
  const searcher = async () => (state.peek().ownList ? (await ownLists()).open() : apiSearcher(site.services));
  const lang = computed(() => state.value.options.lang);

  recordPlaces(store, site.texts.front);
  runSearches(store, {
    check: async (...question) => (await searcher()).check(...question),
    solve: async (...question) => (await searcher()).solve(...question),
  });
  effect(() => void keepOffline(lang.value));
  effect(() => {
    const shown = state.value.listing.isOpen ? scene.value : undefined;
    if (!shown?.solution?.found) return;
    const { lang } = state.value.options;
    import("../../../browser/met-boards.ts").then(
      ({ noteAnswersSeen }) => noteAnswersSeen(shown.board, lang),
      () => {},
    );
  });
  addEventListener("online", () => dispatch({ type: "retry" }));
  mount(site, () => (
    <FrontView state={state.value} scene={scene.value} dispatch={dispatch} WordList={WordList} panels={panels} />
  ));
}

/** The code for own lists comes at once for those who have one, and otherwise with the options. */
function lateOwnLists(store: FrontStore, site: BrowserSite<"front">) {
  const load = () =>
    import("./own-lists.tsx").then(
      ({ ownLists }) => ownLists(store, site),
      () => Promise.reject(new Error(site.texts.page.partMissing)),
    );
  let lists = store.state.peek().ownList && load();
  lists?.catch(() => {});
  return () => (lists ??= load());
}
