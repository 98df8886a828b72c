// The front page and a board's page: one form, whose parts this wires together.

import { type Board, withQu } from "../../../engine/board/board.ts";
import { trimTyped } from "../../../engine/typed-text.ts";
import { fold } from "../../../languages/fold.ts";
import { boardAddress } from "../../../ui/address.ts";
import { emptyDraft } from "../../../ui/components/board-entry.tsx";
import type { Draft } from "../../../ui/components/tray.tsx";
import { OptionFields } from "../../../ui/pages/front/option-fields.tsx";
import { GameLinks, Tools } from "../../../ui/pages/front/tools.tsx";
import { boardEntry } from "../../board-entry.tsx";
import { languageOf } from "../../catalog.ts";
import { element, onClick, render } from "../../dom.ts";
import { keepTrayInView } from "../../keyboard.ts";
import { readSettings, remember } from "../../settings.ts";
import { boardOf, resized } from "../../typing.ts";
import { asking } from "./asking.tsx";
import { offlinePanel } from "./offline-panel.tsx";
import { ownListPanel } from "./own-list-panel.tsx";
import { currentPlace, optionsIn, type Place, record } from "./place.ts";
import { apiSearcher } from "./searcher.ts";
import type { Texts } from "./texts.ts";
import { wordsPanel } from "./words-panel.tsx";

export function start(texts: Texts): void {
  const form = element("#helper", HTMLFormElement);
  const part = (selector: string) => element(selector, HTMLElement, form);
  const boardField = element("[name=board]", HTMLInputElement);

  let place = currentPlace(form);
  let isEditing = !boardOf(place.draft);
  const board = () => (isEditing ? undefined : boardOf(place.draft));
  const lang = () => place.options.lang;
  const language = () => (ownList.isExact() ? undefined : languageOf(lang()));
  const missingTiles = () => texts.page.tilesMissing(place.draft.tiles.filter((tile) => tile === null).length);

  async function searcher() {
    const searched = boardOf(place.draft);
    const { options } = place;
    if (!searched) throw new Error(missingTiles());
    return ownList.isInUse()
      ? (await ownList.open()).searcher(searched, options)
      : apiSearcher(texts.page, searched, options);
  }

  const ownList = ownListPanel(texts, lang, searchAgain);
  const words = wordsPanel(texts.page, async () => (await searcher()).solve());
  const keepOffline = offlinePanel(texts.page, lang);
  const asker = asking(texts, {
    board,
    searcher,
    options: () => place.options,
    fold: (typed) => fold(trimTyped(typed), language()),
    onQuestion: (question) => go({ question }),
  });
  const entry = boardEntry(part(".entry"), {
    texts,
    lang,
    draft: place.draft,
    exact: ownList.isExact,
    onChange: (draft) => edit(draft),
    onDone: finishBoard,
    onProblem(message, pasted) {
      if (pasted !== undefined) showAsText(pasted);
      asker.say({ kind: "problem", message });
    },
  });

  function go(changes: Partial<Place>): void {
    const before = place;
    place = { ...place, ...changes };
    record(place, before, texts.page);
  }

  function draw(): void {
    const { draft, options } = place;
    part(".entry").hidden = !isEditing;
    part("#tray").hidden = isEditing;
    element("[name=lang]", HTMLSelectElement).value = options.lang;
    render(part("#tools"), <Tools texts={texts.page} draft={isEditing ? draft : undefined} />);
    render(part("#rules"), <OptionFields texts={texts.page} options={options} />);
    render(part("#game-links"), <GameLinks texts={texts.page} board={board()} options={options} />);
  }

  /** A board that could not be read is mended in the plain text field. With no text, the tray comes back. */
  function showAsText(text?: string): void {
    part("#plain").classList.toggle("no-script", text === undefined);
    boardField.value = text ?? "";
  }

  function edit(draft: Draft): void {
    isEditing = true;
    showAsText();
    if (draft !== place.draft) words.reset(true);
    go({ draft, question: {} });
    draw();
    asker.say();
  }

  function startEditing(draft: Draft): void {
    entry.show(draft);
    edit(draft);
    entry.focus();
  }

  function finishBoard(finished: Board, { pasted = false, awaitsU = false } = {}): void {
    const wasTyping = document.activeElement === entry.field;
    isEditing = false;
    showAsText();
    go({ draft: finished });
    draw();
    words.reset(true);
    asker.reset({}, { awaitsU });
    if (wasTyping) asker.field.focus({ preventScroll: true });
    if (pasted && lang() === "en" && finished.tiles.includes("q")) {
      asker.say({ kind: "note", message: texts.page.loneQ, offersQu: true });
    } else if (finished.skippedTitle) {
      const title = finished.skippedTitle;
      texts.engine().then(({ titleSkipped }) => asker.say({ kind: "note", message: titleSkipped(title) }));
    }
  }

  function searchAgain(): void {
    words.reset(false);
    asker.ask(place.question);
  }

  function submit(button: HTMLButtonElement): void {
    if (!part("#plain").classList.contains("no-script")) entry.take(boardField.value);
    else if (isEditing) entry.finish();
    else if (button.name === "pick") asker.pick(button.value, words.spellingsOf(button.value));
    else if (button.name === "next") asker.spell(button.value);
    else if (button.value === "hint") asker.toggleHints();
    else asker.check();
  }

  const actions: Record<string, (shown: Board) => unknown> = {
    edit: startEditing,
    rotate: asker.rotate,
    "use-qu": (shown) => finishBoard(withQu(shown)),
    share: async (shown) => {
      const sheet = await import("../../share.tsx").catch(() => undefined);
      const url = new URL(boardAddress(shown, place.options), location.href).href;
      // With no connection to fetch the sheet, the link itself can still be passed on.
      if (sheet) sheet.showShare(texts.page, { url, title: document.title });
      else asker.say({ kind: "note", message: url });
    },
  };
  onClick(form, "[data-action]", ({ dataset: { action = "" } }) => {
    const shown = board();
    if (action === "new") startEditing(emptyDraft(readSettings().side));
    else if (action === "erase") asker.spell("");
    else if (shown) actions[action]?.(shown);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (event.submitter instanceof HTMLButtonElement) submit(event.submitter);
  });
  form.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.matches(".size")) {
      const side = Number(target.value);
      remember({ side });
      startEditing(resized(place.draft, side));
    } else if (target instanceof Element && target.matches("[name=lang], #rules *")) {
      const { list, ...options } = optionsIn(form);
      remember(options);
      go({ options: { ...options, list } });
      draw();
      searchAgain();
      keepOffline();
    }
  });
  document.addEventListener("paste", (event) => {
    const isElsewhere = event.target === boardField || event.target === entry.field;
    if (!isElsewhere) entry.paste(event);
  });
  addEventListener("popstate", () => {
    place = currentPlace(form);
    isEditing = !boardOf(place.draft);
    entry.show(place.draft);
    showAsText();
    draw();
    words.reset(true);
    asker.reset(place.question);
    keepOffline();
  });
  keepTrayInView(part(".table"));

  draw();
  // The server's account of a bad address stays, as does a word typed before this script arrived.
  if (isEditing && form.querySelector(".problem")) asker.drawTray();
  else if (asker.field.value === asker.field.defaultValue) asker.reset(place.question);
  else asker.spell(asker.field.value);
  if (ownList.isInUse()) words.reset(false);
  else words.load();
  if (isEditing && matchMedia("(pointer: fine)").matches) entry.focus();
  keepOffline();
}
