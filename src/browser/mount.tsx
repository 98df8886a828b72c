import { type ComponentType, render } from "preact";
import type { Area, Texts } from "../texts/generated/types.ts";
import type { Reader } from "../texts/readers.ts";
import { type Services, type Site, SiteContext } from "../ui/site.ts";
import { callApi } from "./api.ts";
import { dictionaries } from "./catalog.ts";
import { dropDoubleTaps } from "./double-tap.ts";
import { enlivenFrame } from "./frame.ts";
import { closeDialogsOnBack } from "./history.ts";
import { startOffline } from "./offline.ts";
import { isSandboxed } from "./sandbox.ts";
import { UpdateNotice } from "./updates/page/notice.tsx";

/** The site as a page's `start` gets it, with the texts of the areas that the page names. */
export interface BrowserSite<Areas extends Area = never> extends Site {
  readonly texts: Pick<Texts, Areas | "page"> & Partial<Texts>;
  readonly services: Services;
}

/** The entry that the build writes for each page calls this, with the areas that the page names. */
export async function openSite(areas: readonly Area[]): Promise<BrowserSite> {
  const texts = {} as BrowserSite["texts"];
  const services: Services = {
    callApi: (route, fields) => callApi(texts.page, route, fields),
    noteLookUp: (word) =>
      void import("./my-words.ts").then(
        ({ noteLookUp }) => noteLookUp(word),
        () => {},
      ),
    loadMeanings: async (lang, into) => (await import("./meanings.ts")).fetchMeanings(lang, into),
    async loadTexts<Name extends Area>(area: Name) {
      const address = `${document.body.dataset.texts}${area}.js`;
      texts[area] ??= (await import(address)).texts;
      return texts[area] as Texts[Name];
    },
  };
  await Promise.all(["page" as const, ...areas].map(services.loadTexts));
  return { reader: document.documentElement.lang as Reader, isReaderInAddress: false, texts, dictionaries, services };
}

/** The state that the server rendered this page with, if that depended on the request. */
export const serverState = (): unknown => JSON.parse(document.getElementById("state")?.textContent ?? "null");

/**
 * Brings the page's markup to life. `render` adopts the elements that are there, as `hydrate` does, and also mends
 * their attributes, so the first state may differ from the server's. It removes no child of `<main>` itself, so a view
 * must start with each of those.
 */
export function mount(site: Site, View: ComponentType): void {
  dropDoubleTaps();
  // A frame shares its history with the site around it.
  if (!isSandboxed) closeDialogsOnBack();
  enlivenFrame();
  // On a slow connection a fold may be opened before this script comes, and rendering would shut it.
  const openFolds = document.querySelectorAll<HTMLDetailsElement>("main details[open]");
  render(
    <SiteContext.Provider value={site}>
      <View />
    </SiteContext.Provider>,
    document.querySelector("main") as Element,
  );
  for (const fold of openFolds) fold.open = true;
  render(
    <SiteContext.Provider value={site}>
      <UpdateNotice />
    </SiteContext.Provider>,
    document.body.appendChild(document.createElement("div")),
  );
  if (!isSandboxed) void startOffline();
  document.documentElement.classList.remove("opening");
  document.documentElement.dataset.mounted = "";
}
