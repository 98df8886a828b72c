// /print: its state, and what follows from it outside the view.
import { computed, effect } from "@preact/signals";
import { isOn, optionFields } from "../../../api/address.ts";
import { packAddress } from "../../../api/pack.ts";
import { readPack } from "../../../api/read-pack.ts";
import { isListed, languageOf } from "../../../browser/catalog.ts";
import { explain } from "../../../browser/explain.ts";
import { writeHistory } from "../../../browser/history.ts";
import { noteAnswersSeen } from "../../../browser/met-boards.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { keepOffline } from "../../../browser/offline.ts";
import { formatBoard } from "../../../engine/board/board.ts";
import type { Solution } from "../../../engine/search/solve.ts";
import { createStore } from "../../../ui/store.ts";
import { type PrintState, reduce, sheetOfBoard, sheetOfGoal } from "../state.ts";
import { PrintView } from "../view.tsx";

/** The address's `key` for what is shown. */
const KEY_FIELD = { worksheets: undefined, keys: "1", both: "last" } as const;

export async function start(site: BrowserSite<"make">): Promise<void> {
  const { state, dispatch } = createStore(reduce, await firstState(site));
  const [first] = state.peek().boards;
  if (first) void keepOffline(first.lang);

  const needsWords = computed(() => !state.value.sheets && !state.value.problem);
  effect(() => {
    if (!first || !needsWords.value) return;
    const fields = {
      board: formatBoard(first.board),
      ...optionFields({ ...first.options, lang: first.lang }),
      paths: "1",
    };
    site.services.callApi<Solution>("solve", fields).then(
      ({ words }) => dispatch({ type: "listed", sheet: sheetOfBoard(words) }),
      ({ message }) => dispatch({ type: "failed", problem: message }),
    );
  });
  effect(() => {
    const { boards, shown } = state.value;
    if (!first) return;
    writeHistory(null, packAddress("print", boards, { key: KEY_FIELD[shown] }));
    // A saved PDF takes its name from the title.
    document.title = `${site.texts.make[shown === "keys" ? "key" : "worksheet"]} · Boggle Buddy`;
    if (shown !== "worksheets") for (const { board, lang } of boards) noteAnswersSeen(board, lang);
  });
  mount(site, () => <PrintView state={state.value} dispatch={dispatch} />);
}

async function firstState(site: BrowserSite): Promise<PrintState> {
  const key = new URLSearchParams(location.search).get("key");
  const shown = key === KEY_FIELD.both ? "both" : isOn(key) ? "keys" : "worksheets";
  try {
    const boards = await readPack(location, { isListed, languageOf });
    const sheets =
      boards[0]?.goal && boards.map(({ board, goal = [], lang }) => sheetOfGoal(board, goal, languageOf(lang)));
    return { boards, sheets, shown, isOpen: true };
  } catch (error) {
    return { boards: [], problem: await explain(site, error), shown, isOpen: true };
  }
}
