import { createKeptStore } from "../../../browser/kept-store.ts";
import { type BrowserSite, mount } from "../../../browser/mount.tsx";
import { savedWords } from "../../../browser/my-words.ts";
import { openSaved } from "../../play/client/saved.ts";
import { blankState, reduce } from "../state.ts";
import { WordsView } from "../view.tsx";

export async function start(site: BrowserSite<"words">): Promise<void> {
  const { records } = await openSaved();
  const { state, dispatch } = createKeptStore(reduce, blankState(), { words: savedWords, records });
  mount(site, () => <WordsView state={state.value} dispatch={dispatch} />);
}
