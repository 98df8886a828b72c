// Where the user is: what the address says, and what back and reload come back to.

import { type Board, formatBoard } from "../../../engine/board/board.ts";
import { LIST_NAMES } from "../../../engine/search/query.ts";
import { fold } from "../../../languages/fold.ts";
import type { PageTexts } from "../../../texts/en/page.ts";
import { type BoardOptions, boardAddress } from "../../../ui/address.ts";
import { emptyDraft } from "../../../ui/components/board-entry.tsx";
import type { Draft } from "../../../ui/components/tray.tsx";
import { languageOf } from "../../catalog.ts";
import { rulesIn } from "../../rule-fields.ts";
import { readSettings, remember, rememberedOptions } from "../../settings.ts";
import { boardOf } from "../../typing.ts";

/** A word that was checked, or the letters that a hint was asked for. */
export type Question = { word?: string; prefix?: string };

export interface Place {
  readonly draft: Draft;
  readonly options: BoardOptions & { lang: string };
  readonly question: Question;
}

/** The history keeps a place for as long as a tab lives, which may be through an update. */
const VERSION = 1;

export function optionsIn(form: HTMLFormElement): Place["options"] {
  const fields = new FormData(form);
  return {
    lang: `${fields.get("lang")}`,
    ...rulesIn(fields),
    list: LIST_NAMES.find((name) => name === fields.get("list")),
  };
}

/** On a board's page the address decides, so that all who open it see the same. The front page starts as it was left. */
export function currentPlace(form: HTMLFormElement): Place {
  if (history.state?.version === VERSION) return history.state.place;
  const { side, ownList } = readSettings();
  const draft = emptyDraft(side);
  if (!location.pathname.startsWith("/b")) {
    // On a slow connection, a language may have been chosen before this script arrived.
    const chosen = form.querySelector<HTMLOptionElement>("[name=lang] :checked:not([selected])");
    if (chosen) remember({ lang: chosen.value });
    return { draft, options: { ...rememberedOptions(), ...(chosen && { lang: chosen.value }) }, question: {} };
  }

  const asked = new URLSearchParams(location.search);
  const [word, prefix] = [asked.get("word"), asked.get("prefix")];
  const question = word ? { word } : prefix === null ? {} : { prefix };
  const options = optionsIn(form);
  if (!form.dataset.board) return { draft, options, question };
  const written: Board = JSON.parse(form.dataset.board);
  const tiles = written.tiles.map((tile) => fold(tile, ownList ? undefined : languageOf(options.lang)));
  return { draft: { ...written, tiles }, options, question };
}

function addressOf({ draft, options }: Place, question?: Question): string {
  const board = boardOf(draft);
  return board ? boardAddress(board, options, question) : "/";
}

/** Puts a place in the address bar. Another board or other options are a step that Back undoes; a question is not. */
export function record(place: Place, before: Place, texts: PageTexts): void {
  const isStep = addressOf(place) !== addressOf(before);
  if (isStep && !boardOf(before.draft)) {
    history.replaceState({ version: VERSION, place: { ...before, draft: emptyDraft(before.draft.rows) } }, "");
  }
  history[isStep ? "pushState" : "replaceState"]({ version: VERSION, place }, "", addressOf(place, place.question));
  const board = boardOf(place.draft);
  const title = board ? texts.boardTitle(formatBoard(board)) : texts.tagline;
  document.title = `${title} · Boggle Buddy`;
  document.querySelector("h1")?.replaceChildren(title);
}
