import { PAGE_TEXTS } from "../../texts/page.generated.ts";
import { READERS } from "../../texts/readers.ts";
import { pagePath } from "../../ui/address.ts";
import type { Bundles, StaticPage } from "../../ui/context.ts";
import { creditsPage } from "../../ui/pages/credits/page.tsx";
import { frontPage } from "../../ui/pages/front/page.tsx";
import { playPage } from "../../ui/pages/play/page.tsx";
import { scorePage } from "../../ui/pages/score/page.tsx";
import type { Catalog } from "../store.ts";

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
