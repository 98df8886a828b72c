import { apiPage } from "../../pages/api/page.tsx";
import { creditsPage } from "../../pages/credits/page.tsx";
import { frontPage } from "../../pages/front/page.tsx";
import { makePage } from "../../pages/make/page.tsx";
import { offlinePage } from "../../pages/offline/page.tsx";
import { embedPage, playPage } from "../../pages/play/page.tsx";
import { printPage } from "../../pages/print/page.tsx";
import { scorePage } from "../../pages/score/page.tsx";
import { tablePage } from "../../pages/table/page.tsx";
import { wordsPage } from "../../pages/words/page.tsx";
import type { Bundles, Page } from "../../ui/page.ts";
import { renderPage, type ServerSite } from "./render.tsx";

export const PAGES: readonly Page[] = [
  frontPage,
  playPage,
  embedPage,
  makePage,
  printPage,
  wordsPage,
  tablePage,
  scorePage,
  creditsPage,
  apiPage,
  offlinePage,
];

export function renderBlank(page: Page, site: ServerSite, bundles: Bundles): string {
  return renderPage(site, { page: page.name, bundles, ...page.blank(site.texts, site.reader) });
}
