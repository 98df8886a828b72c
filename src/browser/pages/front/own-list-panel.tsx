import { languageOf } from "../../catalog.ts";
import { element, onClick, render } from "../../dom.ts";
import { readSettings, remember } from "../../settings.ts";
import type { ListFile, OwnList } from "./own-list.ts";
import type { Texts } from "./texts.ts";

/** English is also what those leave chosen whose language is not built in, so under it a list is taken as it is. */
const foldingOf = (lang: string) => (lang === "en" ? undefined : languageOf(lang)?.code);

/** The part of the options where a word list of the user's own is chosen. */
export function ownListPanel(texts: Texts, lang: () => string, onChange: () => void) {
  const panel = element("#own-list", HTMLElement);
  const engine = async () => ({ ...(await import("./own-list.ts")), engineTexts: await texts.engine() });
  let isInUse = readSettings().ownList;
  let file: ListFile | undefined;
  let opened: { folding: string | undefined; list: OwnList } | undefined;

  function draw(remark = "", isProblem = false): void {
    const inUse = file && opened && texts.page.ownListInUse(file.name, opened.list.size);
    render(
      panel,
      <>
        <p>
          {texts.page.ownList}
          <small class="muted">{texts.page.ownListHelp}</small>
        </p>
        <p class="row">
          <label class="button">
            {texts.page.chooseFile}
            <input type="file" class="unseen" />
          </label>
          <button type="button" class="quiet" hidden={!isInUse}>
            {texts.page.remove}
          </button>
        </p>
        <div role="status">
          <p>{inUse}</p>
          <p class={isProblem ? "notice bad" : "muted"}>{remark}</p>
        </div>
      </>,
    );
    element("#own-list-name", HTMLElement).textContent = inUse || "";
  }

  async function choose(chosen: File): Promise<void> {
    draw(texts.page.loading);
    try {
      const { readFile, openList, saveFile, engineTexts } = await engine();
      const read = await readFile(chosen, engineTexts);
      const folding = foldingOf(lang());
      opened = { folding, list: openList(read, folding, engineTexts) };
      [file, isInUse] = [read, true];
      const { warning } = opened.list;
      const isKept = (await saveFile(read)) && remember({ ownList: true });
      draw([warning, !isKept && texts.page.ownListNotKept].filter(Boolean).join(" "));
      onChange();
    } catch (error) {
      draw(error instanceof Error ? error.message : texts.page.ownListUnreadable, true);
    }
  }

  /** The list, folded for the language now chosen. It never falls back to another list unnoticed. */
  async function open(): Promise<OwnList> {
    const loaded = await engine().catch(() => undefined);
    file ??= await loaded?.savedFile().catch(() => undefined);
    if (!loaded || !file) throw new Error(texts.page.ownListUnreadable);
    const folding = foldingOf(lang());
    if (!opened || opened.folding !== folding) {
      opened = { folding, list: loaded.openList(file, folding, loaded.engineTexts) };
      draw();
    }
    return opened.list;
  }

  panel.addEventListener("change", (event) => {
    const input = element("input", HTMLInputElement, panel);
    const chosen = input.files?.[0];
    event.stopPropagation();
    // Choosing the same file again, once mended, must count as a change.
    if (chosen) choose(chosen).then(() => Object.assign(input, { value: "" }));
  });
  onClick(panel, "button", async () => {
    [isInUse, file, opened] = [false, undefined, undefined];
    remember({ ownList: false });
    draw();
    onChange();
    await (await engine()).saveFile(undefined);
  });

  draw();
  if (isInUse) open().catch((error) => draw(error.message, true));
  return { open, isInUse: () => isInUse, isExact: () => isInUse && !foldingOf(lang()) };
}
