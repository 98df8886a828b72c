import { createKeptStore } from "../../../browser/kept-store.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { savedWords } from "../../../browser/my-words.ts";
import { savedRecords } from "../../../browser/records.ts";
import { blankState, reduce } from "../state.ts";
import { WordsView } from "../view.tsx";

export function start(site: BrowserSite<"words">): void {
  const { state, dispatch } = createKeptStore(reduce, blankState(), { words: savedWords, records: savedRecords });
  mount(site, () => <WordsView state={state.value} dispatch={dispatch} />);
}
