// Where the user is: what the address says, and what back and reload come back to.
import { type BoardOptions, boardAddress } from "../../app/pages/address.ts";
import { emptyDraft } from "../../app/pages/board-entry.tsx";
import type { Draft } from "../../app/pages/tray.tsx";
import { formatBoard } from "../../board/board.ts";
import { Refusal } from "../../refusal.ts";
import { LIST_NAMES } from "../../search/query.ts";
import { RULE_NAMES } from "../../search/rules.ts";
import type { PageTexts } from "../../texts/page/en.ts";
import { readBoard } from "../shared/pasted-board.ts";
import { readSettings, rememberedOptions } from "../shared/settings.ts";
import { boardOf } from "../shared/typing.ts";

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
    rules: RULE_NAMES.find((name) => name === fields.get("rules")),
    min: fields.get("min") ? Number(fields.get("min")) : undefined,
    distinct: fields.has("distinct"),
    list: LIST_NAMES.find((name) => name === fields.get("list")),
  };
}

/** On a board's page the address decides, so that all who open it see the same. The front page starts as it was left. */
export function currentPlace(form: HTMLFormElement, isExact: boolean): Place {
  if (history.state?.version === VERSION) return history.state.place;
  const draft = emptyDraft(readSettings().side);
  if (!location.pathname.startsWith("/b")) return { draft, options: rememberedOptions(), question: {} };

  const asked = new URLSearchParams(location.search);
  const [word, prefix] = [asked.get("word"), asked.get("prefix")];
  const isShown = form.querySelector("#tray .tray") !== null;
  const text = isShown && (isExact ? decodeURIComponent(location.pathname.slice(3)) : new FormData(form).get("board"));
  const board = readBoard(`${text || ""}`, undefined);
  const question = word ? { word } : prefix === null ? {} : { prefix };
  return { draft: board instanceof Refusal ? draft : board, options: optionsIn(form), question };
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
