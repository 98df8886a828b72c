// Which word list of the player's own is in use. The code that reads one comes only for those who have one.
import { signal } from "@preact/signals";
import { dictionaries } from "../../../browser/catalog.ts";
import type { BrowserSite } from "../../../browser/mount.tsx";
import { remember } from "../../../browser/settings.ts";
import { Refusal } from "../../../refusal.ts";
import type { EngineTexts } from "../../../texts/generated/types.ts";
import { withEdit } from "../../../ui/word-rows/rows.ts";
import { OwnListFields, type OwnLists } from "../own-list-fields.tsx";
import { ruleOf } from "../scene.ts";
import type { ListFile, ListLanguages, OpenList, ReadFile } from "./list-file.ts";
import type { FrontStore } from "./store.ts";

/** Edited rows are packed again once the typing pauses. */
const TYPING_PAUSE_MS = 400;

type Engine = Awaited<ReturnType<typeof importEngine>>;
const importEngine = () => import("./list-file.ts");

export function ownLists({ state, dispatch }: FrontStore, { texts, services, reader }: BrowserSite<"front">) {
  const current = signal<{ file: ListFile; read: ReadFile; languages: ListLanguages; engine: Engine } | undefined>(
    undefined,
  );
  const isReading = signal(false);
  let opened: OpenList | undefined;
  let edition = 0;
  let repacking: ReturnType<typeof setTimeout> | undefined;

  const say = (message: string, isProblem = false) =>
    dispatch({ type: "remark-on-own-list", remark: { message, isProblem } });
  const languagesNow = (): ListLanguages => ({
    folding: ruleOf({ ...state.peek(), ownList: { edition } }, dictionaries)?.code,
    lang: state.peek().options.lang,
    reader,
  });

  /** Runs a job with the engine, and rejects with an error whose message is fit for the reader. */
  async function withEngine<Result>(
    job: (engine: Engine, engineTexts: EngineTexts) => Promise<Result>,
  ): Promise<Result> {
    const loads = Promise.all([importEngine(), services.loadTexts("engine"), services.loadTexts("list")]);
    const [engine, engineTexts] = await loads.catch(() => Promise.reject(new Error(texts.page.partMissing)));
    return job(engine, engineTexts).catch((error) =>
      Promise.reject(error instanceof Refusal ? new Error(error.explain(engineTexts)) : error),
    );
  }

  function use(file: ListFile, list: OpenList): OpenList {
    opened = list;
    const ownList = { edition, name: file.name, size: list.size, clueOf: list.clueOf };
    dispatch({ type: "use-own-list", ownList });
    return list;
  }

  /** The list, read for the language now chosen. It never falls back to another list unnoticed. */
  async function open(): Promise<OpenList> {
    const languages = languagesNow();
    if (opened && current.peek()?.languages.lang === languages.lang) return opened;
    return withEngine(async (engine, engineTexts) => {
      const file = current.peek()?.file ?? (await engine.savedFile().catch(() => undefined));
      if (!file) throw new Error(texts.front.ownListUnreadable);
      const read = await engine.readFile(file, languages, engineTexts, true);
      const list = engine.openList(read, languages.folding, engineTexts);
      current.value = { file, read, languages, engine };
      return use(file, list);
    });
  }

  /** Packs the rows as they are now, and keeps the list on the device. */
  const keep = () =>
    withEngine(async (engine, engineTexts) => {
      const { file, read, languages } = current.peek() ?? {};
      if (!file || !read) return;
      const list = engine.openList(read, languages?.folding, engineTexts);
      const isKept = (await engine.saveFile(file)) && remember({ ownList: true });
      edition++;
      use(file, list);
      say(isKept ? "" : texts.front.ownListNotKept);
    });

  const complain = (error: Error) => say(error.message, true);

  async function choose(chosen: File | ListFile): Promise<void> {
    isReading.value = true;
    await withEngine(async (engine, engineTexts) => {
      const [file, languages] = [chosen instanceof File ? await engine.fileOf(chosen) : chosen, languagesNow()];
      const read = await engine.readFile(file, languages, engineTexts, !(chosen instanceof File));
      current.value = { file, read, languages, engine };
    })
      .then(keep)
      .catch(complain);
    isReading.value = false;
  }

  const actions: OwnLists = {
    choose,
    chooseColumn: (column) => current.value && choose({ ...current.value.file, column }),
    edit({ key }, edit) {
      if (!current.value) return;
      const { file, read, engine } = current.value;
      const edits = withEdit(file.edits ?? {}, key, edit);
      current.value = { ...current.value, file: { ...file, edits }, read: engine.withRowEdited(read, key, edit) };
      clearTimeout(repacking);
      repacking = setTimeout(() => keep().catch(complain), TYPING_PAUSE_MS);
    },
    async remove() {
      [current.value, opened] = [undefined, undefined];
      remember({ ownList: false });
      dispatch({ type: "use-own-list", ownList: undefined });
      say("");
      await (await importEngine()).saveFile(undefined);
    },
  };

  function Panel() {
    const { file, read, languages } = current.value ?? {};
    const rows = read?.list && { list: read.list, lang: languages?.folding, column: file?.column };
    return <OwnListFields state={state.value} ownLists={actions} rows={rows} isReading={isReading.value} />;
  }
  if (state.peek().ownList) open().catch(complain);
  return { open, Panel };
}
