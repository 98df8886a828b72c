import { PAGE_TEXTS } from "../../texts/page/index.ts";
import { READERS } from "../../texts/readers.ts";
import { playPage } from "../game/play-page.tsx";
import { scorePage } from "../game/score-page.tsx";
import type { Catalog } from "../store.ts";
import { pagePath } from "./address.ts";
import type { Bundles, StaticPage } from "./context.ts";
import { creditsPage } from "./credits.tsx";
import { frontPage } from "./helper/page.tsx";

const PAGES: readonly StaticPage[] = [frontPage, playPage, scorePage, creditsPage];

/** Each page in each reader's language, and in English at the path that names none. */
export const STATIC_COPIES = PAGES.flatMap((page) =>
  [undefined, ...READERS].map((named) => ({
    path: pagePath(page.name, named),
    render(catalog: Catalog, bundles: Bundles) {
      const reader = named ?? "en";
      return page.render({ reader, chosen: named !== undefined, texts: PAGE_TEXTS[reader], catalog, bundles });
    },
  })),
);
