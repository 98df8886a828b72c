// Which word list of the player's own is in use. The code that reads one comes only for those who have one.

import { dictionaries } from "../../../browser/catalog.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import { remember } from "../../../browser/settings.ts";
import { OwnListFields, type OwnLists } from "../own-list-fields.tsx";
import { ruleOf } from "../scene.ts";
import type { ListFile, OpenList } from "./list-file.ts";
import type { FrontStore } from "./store.ts";

export function ownLists({ state, dispatch }: FrontStore, { texts, services }: BrowserSite<"front">) {
  let file: ListFile | undefined;
  let opened: { folding: string | undefined; list: OpenList } | undefined;
  let edition = 0;

  const say = (message: string, isProblem = false) =>
    dispatch({ type: "remark-on-own-list", remark: { message, isProblem } });
  const folding = () => ruleOf({ ...state.peek(), ownList: { edition } }, dictionaries)?.code;
  const loadReader = () =>
    Promise.all([import("./list-file.ts"), services.loadTexts("engine")]).catch(() =>
      Promise.reject(new Error(texts.page.partMissing)),
    );

  function use(chosen: ListFile, list: OpenList): OpenList {
    [file, opened] = [chosen, { folding: folding(), list }];
    const { name, column } = chosen;
    dispatch({ type: "use-own-list", ownList: { edition, name, size: list.size, column, columns: list.columns } });
    say(list.warning ?? "");
    return list;
  }

  /** The list, folded for the language now chosen. It never falls back to another list unnoticed. */
  async function open(): Promise<OpenList> {
    if (opened && opened.folding === folding()) return opened.list;
    const [{ savedFile, openList }, engineTexts] = await loadReader();
    const saved = file ?? (await savedFile().catch(() => undefined));
    if (!saved) throw new Error(texts.front.ownListUnreadable);
    return use(saved, openList(saved, folding(), engineTexts));
  }

  async function choose(chosen: File | ListFile): Promise<void> {
    const [{ readFile, openList, saveFile }, engineTexts] = await loadReader();
    const read = chosen instanceof File ? await readFile(chosen, engineTexts) : chosen;
    const list = openList(read, folding(), engineTexts);
    const isKept = (await saveFile(read)) && remember({ ownList: true });
    edition++;
    use(read, list);
    say([list.warning, !isKept && texts.front.ownListNotKept].filter(Boolean).join(" "));
  }

  const actions: OwnLists = {
    choose(chosen) {
      say(texts.page.loading);
      choose(chosen).catch((error: Error) => say(error.message, true));
    },
    chooseColumn(column) {
      if (file) choose({ ...file, column }).catch((error: Error) => say(error.message, true));
    },
    async remove() {
      [file, opened] = [undefined, undefined];
      remember({ ownList: false });
      dispatch({ type: "use-own-list", ownList: undefined });
      say("");
      await (await import("./list-file.ts")).saveFile(undefined);
    },
  };
  if (state.peek().ownList) open().catch((error: Error) => say(error.message, true));
  return { open, Panel: () => <OwnListFields state={state.value} ownLists={actions} /> };
}
