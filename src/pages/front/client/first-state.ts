// What the page starts with. On a board's page the address decides, so that all who open it see the same. The front
// page starts as it was left.

import { type BrowserSite, serverState } from "../../../browser/mount.tsx";
import { languageAtHand } from "../../../browser/offline.ts";
import { readSettings, remember, rememberedOptions } from "../../../browser/settings.ts";
import { blankState, type FrontState, placeOf } from "../state.ts";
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
    listing: { ...opened.listing, page: 1, longestFirst: longestFirst || opened.listing.longestFirst, showOffensive },
    ownList: ownList ? { edition: 0 } : undefined,
    focus: !opened.board && !place?.board && matchMedia("(pointer: fine)").matches ? 1 : 0,
  };
}

async function stateOfAddress(site: BrowserSite): Promise<FrontState> {
  if (/^\/b(\/|$)/.test(location.pathname)) return (await import("./link-state.ts")).stateOfLink(site);
  const chosenEarly = document.querySelector<HTMLOptionElement>("[name=lang] :checked:not([selected])");
  if (chosenEarly) remember({ lang: chosenEarly.value });
  return blankState({ ...rememberedOptions(), ...(chosenEarly && { lang: chosenEarly.value }) }, readSettings().side);
}
