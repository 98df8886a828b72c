import { Hono } from "hono";
import { readCode } from "../../engine/game/table/code.ts";
import { tableContent } from "../../pages/table/page.tsx";
import type { AppEnv } from "../env.ts";
import { boardPage } from "./board-page.ts";
import { playLinkPage } from "./play-link.ts";
import { respondWithPage, siteOf } from "./respond-with-page.tsx";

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
