import { blankState, reduce } from "../../../ui/pages/words/state.ts";
import { WordsView } from "../../../ui/pages/words/view.tsx";
import { savedWords } from "../../journal.ts";
import { createKeptStore } from "../../kept-store.ts";
import { type BrowserSite, mount } from "../../mount.tsx";
import { savedRecords } from "../play/saved.ts";

export function start(site: BrowserSite<"words">): void {
  const { state, dispatch } = createKeptStore(reduce, blankState(), { words: savedWords, records: savedRecords });
  mount(site, () => <WordsView state={state.value} dispatch={dispatch} onSave={saveFile} />);
}

function saveFile(download: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}
