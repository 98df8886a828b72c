import { parseAccept } from "hono/utils/accept";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { pagePath, withQuery } from "../../api/address.ts";
import { HttpRefusal, problemOf } from "../../api/problem.ts";
import { firstReader } from "../../texts/readers.ts";
import type { Inlined, PageContent } from "../../ui/page.ts";
import type { AppContext } from "../env.ts";
import { BUNDLES } from "./bundles.generated.ts";
import { renderPage, type ServerSite, serverSite } from "./render.tsx";
import { SECURITY_HEADERS } from "./security.ts";

/** A page names this build's hashed files, so no cache may serve it unasked. */
export const PAGE_HEADERS = { ...SECURITY_HEADERS, "Cache-Control": "no-cache", Vary: "Accept-Language" };

/** The site in the language that the address names, or else that the browser asks for. */
export function siteOf(c: AppContext): ServerSite {
  const named = firstReader([c.req.query("ui")]);
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  const reader = named ?? firstReader(accepted.map(({ type }) => type)) ?? "en";
  return serverSite(c.env.store.catalog, reader, named !== undefined);
}

interface Answered extends PageContent {
  /** The page whose style and script it takes. */
  page: string;
  inlined?: Inlined;
  status?: ContentfulStatusCode;
  headers?: Readonly<Record<string, string>> | undefined;
}

export function respondWithPage(c: AppContext, site: ServerSite, { status = 200, headers, ...content }: Answered) {
  // An address that begins with a question mark keeps this path, whatever that holds.
  const addressIn = (ui: string) => withQuery("", { ...c.req.query(), ui });
  return c.html(renderPage(site, { ...content, bundles: BUNDLES, addressIn }), status, { ...PAGE_HEADERS, ...headers });
}

/** Any error as a page, for a browser that asked for one. */
export function problemPage(c: AppContext, error: unknown): Response {
  const site = siteOf(c);
  const { frame } = site.texts;
  const { status, detail } = problemOf(error, c.env.store.texts(site.reader));
  const view = (
    <>
      <h1>{frame.problem}</h1>
      <p>{status === 404 ? frame.notFound : detail}</p>
      <p>
        <a href={pagePath("front", site.isReaderInAddress ? site.reader : undefined)}>{frame.toFront}</a>
      </p>
    </>
  );
  const headers = error instanceof HttpRefusal ? error.headers : undefined;
  return respondWithPage(c, site, {
    page: "credits",
    title: frame.problem,
    description: detail,
    view,
    status,
    headers,
  });
}
