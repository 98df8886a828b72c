// What the page starts with. On a board's page the address decides, so that all who open it see the same. The front
// page starts as it was left.
import type { ListName } from "../../../engine/search/query.ts";
import { RULE_NAMES } from "../../../engine/search/rules.ts";
import { readBoard } from "../../../ui/components/board-entry/paste.ts";
import { emptyTyping } from "../../../ui/components/board-entry/typing.ts";
import { asked, blankState, type FrontState, type Options, placeOf } from "../../../ui/pages/front/state.ts";
import { isListed } from "../../catalog.ts";
import { type BrowserSite, serverState } from "../../mount.tsx";
import { languageAtHand } from "../../offline.ts";
import { readSettings, remember, rememberedOptions } from "../../settings.ts";
import { placeInHistory } from "./place.ts";

export async function firstState(site: BrowserSite): Promise<FrontState> {
  const { longestFirst, showOffensive, ownList } = readSettings();
  const opened = (serverState() as FrontState | null) ?? (await stateOfAddress(site));
  const place = placeInHistory();
  const { options, board } = place ?? opened;
  const lang = board || ownList ? options.lang : await languageAtHand(options.lang);
  const typedEarly = document.querySelector<HTMLInputElement>("[name=word]");
  return {
    ...opened,
    ...(place && placeOf(place)),
    options: { ...options, lang },
    // On a slow connection, a word may have been typed before this script arrived.
    ...(typedEarly && typedEarly.value !== typedEarly.defaultValue && { letters: typedEarly.value, asks: undefined }),
    listing: { ...opened.listing, longestFirst: longestFirst || opened.listing.longestFirst, showOffensive },
    ownList: ownList ? { edition: 0 } : undefined,
    focus: !opened.board && !place?.board && matchMedia("(pointer: fine)").matches ? 1 : 0,
  };
}

/** The static front page also stands in for a board's page, when the service worker answers for the server. */
async function stateOfAddress({ texts, services }: BrowserSite): Promise<FrontState> {
  const [, written] = location.pathname.match(/^\/b(?:\/(.*))?$/) ?? [null, null];
  if (written === null) {
    const chosenEarly = document.querySelector<HTMLOptionElement>("[name=lang] :checked:not([selected])");
    if (chosenEarly) remember({ lang: chosenEarly.value });
    return blankState({ ...rememberedOptions(), ...(chosenEarly && { lang: chosenEarly.value }) }, readSettings().side);
  }
  const fields = Object.fromEntries(new URLSearchParams(location.search));
  const blank = blankState(optionsIn(fields, Object.keys(texts.page.listNames) as ListName[]));
  const read = await readBoard(written ? decodeURIComponent(written) : (fields.board ?? ""), undefined, services);
  if ("cause" in read) return { ...blank, typing: { ...emptyTyping(), refused: read } };
  return { ...blank, typing: undefined, board: read.board, ...asked(fields) };
}

function optionsIn(
  { lang, rules, min = "", distinct = "", list, goal }: Record<string, string>,
  lists: ListName[],
): Options {
  return {
    lang: isListed(lang) ? lang : "en",
    rules: RULE_NAMES.find((name) => name === rules),
    min: /^\d+$/.test(min) ? Number(min) : undefined,
    distinct: /^(1|true|on)$/i.test(distinct),
    list: lists.find((name) => name === list),
    goal: goal ? goal.split(",") : undefined,
  };
}
