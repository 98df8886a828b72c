import { Hono } from "hono";
import { pagePath } from "../../api/address.ts";
import { readCode } from "../../engine/game/table/code.ts";
import { tableContent } from "../../pages/table/page.tsx";
import type { AppEnv } from "../env.ts";
import { boardPage } from "./board-page.ts";
import { BUNDLES } from "./bundles.generated.ts";
import { playLinkPage } from "./play-link.ts";
import { PAGE_HEADERS, respondWithPage, siteOf } from "./respond-with-page.tsx";
import { PAGES, renderBlank } from "./static-pages.ts";

export const pageRoutes = new Hono<AppEnv>();

pageRoutes.get("/b", (c) => boardPage(c, c.req.query("board") ?? "", true));
pageRoutes.get("/b/:board{[^]+}", (c) => boardPage(c, c.req.param("board"), false));
pageRoutes.on("GET", ["/table/:code", "/table/:code/"], (c) => {
  const [site, code] = [siteOf(c), c.req.param("code") ?? ""];
  return respondWithPage(c, site, {
    page: "table",
    ...tableContent(site.texts.table, code),
    status: readCode(code) ? 200 : 404,
  });
});
pageRoutes.get("/game", playLinkPage);

// Static files answer these in English, but for the paths that wrangler.toml sends here first.
for (const page of PAGES) {
  pageRoutes.get(pagePath(page.name), (c) => c.html(renderBlank(page, siteOf(c), BUNDLES), 200, PAGE_HEADERS));
}
