import { READERS } from "../../texts/readers.ts";
import { pagePath } from "../../ui/address.ts";
import type { Bundles, Page } from "../../ui/page.ts";
import { apiPage } from "../../ui/pages/api/page.tsx";
import { creditsPage } from "../../ui/pages/credits/page.tsx";
import { frontPage } from "../../ui/pages/front/page.tsx";
import { makePage } from "../../ui/pages/make/page.tsx";
import { playPage } from "../../ui/pages/play/page.tsx";
import { printPage } from "../../ui/pages/print/page.tsx";
import { scorePage } from "../../ui/pages/score/page.tsx";
import { tablePage } from "../../ui/pages/table/page.tsx";
import { wordsPage } from "../../ui/pages/words/page.tsx";
import type { Catalog } from "../store.ts";
import { renderPage, serverSite } from "./render.tsx";

export const PAGES: readonly Page[] = [
  frontPage,
  playPage,
  makePage,
  printPage,
  wordsPage,
  tablePage,
  scorePage,
  creditsPage,
  apiPage,
];

/** Each page in each reader's language, and in English at the path that names none. */
export const STATIC_COPIES = PAGES.flatMap((page) =>
  [undefined, ...READERS].map((named) => ({
    path: pagePath(page.name, named),
    render(catalog: Catalog, bundles: Bundles): string {
      const site = serverSite(catalog, named ?? "en", named !== undefined);
      return renderPage(site, { page: page.name, bundles, ...page.blank(site.texts, site.reader) });
    },
  })),
);
