import { blankState, reduce } from "../../../ui/pages/words/state.ts";
import { WordsView } from "../../../ui/pages/words/view.tsx";
import { createKeptStore } from "../../kept-store.ts";
import { type BrowserSite, mount } from "../../mount.tsx";
import { savedWords } from "../../my-words.ts";
import { openSaved } from "../play/saved.ts";

export async function start(site: BrowserSite<"words">): Promise<void> {
  const { records } = await openSaved();
  const { state, dispatch } = createKeptStore(reduce, blankState(), { words: savedWords, records });
  mount(site, () => <WordsView state={state.value} dispatch={dispatch} onSave={saveFile} />);
}

function saveFile(download: string, csv: string): void {
  const href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href, download }).click();
}
