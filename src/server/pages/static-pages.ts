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
import { renderPage, type ServerSite } from "./render.tsx";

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

export function renderBlank(page: Page, site: ServerSite, bundles: Bundles): string {
  return renderPage(site, { page: page.name, bundles, ...page.blank(site.texts, site.reader) });
}
