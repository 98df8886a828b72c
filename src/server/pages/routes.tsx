import { Hono } from "hono";
import { parseAccept } from "hono/utils/accept";
import { type Board, formatBoard } from "../../engine/board/board.ts";
import { PAGE_TEXTS } from "../../texts/page.generated.ts";
import { boardAddress, withQuery } from "../../ui/address.ts";
import { firstReader } from "../../ui/choose-reader.ts";
import { Layout, pathIn } from "../../ui/components/layout.tsx";
import type { PageContext } from "../../ui/context.ts";
import { HelperPage, type Visit } from "../../ui/pages/front/page.tsx";
import type { AppContext, AppEnv } from "../env.ts";
import { readBoard } from "../options.ts";
import { HttpRefusal, type Problem, problemOf } from "../problem.ts";
import { BUNDLES } from "./bundles.generated.ts";
import { securityHeaders } from "./security.ts";
import { STATIC_COPIES } from "./static-pages.ts";
import { answerVisit, questionOf, readVisit } from "./visit.ts";

/** A page names this build's hashed files, so no cache may serve it unasked. */
const HEADERS = { ...securityHeaders(BUNDLES), "Cache-Control": "no-cache", Vary: "Accept-Language" };

export const pageRoutes = new Hono<AppEnv>();

pageRoutes.get("/b", (c) => boardPage(c, c.req.query("board") ?? "", true));
pageRoutes.get("/b/:board{.+}", (c) => boardPage(c, c.req.param("board"), false));

// Static files answer these on the Worker. The service worker renders them, and so needs no copies.
for (const { path, render } of STATIC_COPIES) {
  pageRoutes.get(path, (c) => c.html(render(c.env.store.catalog, BUNDLES), 200, HEADERS));
}

async function boardPage(c: AppContext, text: string, isFromForm: boolean): Promise<Response> {
  const { store } = c.env;
  const context = contextOf(c);
  const fields = c.req.query();
  const visit: Visit = { options: {}, addressIn: (ui) => withQuery(new URL(c.req.url).pathname, { ...fields, ui }) };
  let status: Problem["status"] | 200 = 200;
  try {
    const board = readVisit(visit, text, fields, store);
    visit.written = isFromForm || fields.qu !== undefined ? undefined : ifCanonical(text);
    if (!visit.written) {
      const ui = context.chosen ? context.reader : undefined;
      return c.redirect(boardAddress(board, visit.options, { ...questionOf(fields), ui }));
    }
    await answerVisit(visit, board, fields, context.reader, store);
  } catch (error) {
    const problem = problemOf(error, context.reader);
    status = problem.status;
    visit.answer = { kind: "problem", message: problem.detail };
  }
  return c.html(<HelperPage context={context} visit={visit} />, status, HEADERS);
}

function ifCanonical(text: string): Board | undefined {
  try {
    const board = readBoard(text, {});
    return formatBoard(board) === text ? board : undefined;
  } catch {
    return undefined;
  }
}

/** Any error as a page, for a browser that asked for one. */
export function problemPage(c: AppContext, error: unknown): Response | Promise<Response> {
  const context = contextOf(c);
  const { texts, reader } = context;
  const { status, detail } = problemOf(error, reader);
  return c.html(
    <Layout context={context} page="credits" title={texts.problem} description={detail} addressIn={(ui) => `?ui=${ui}`}>
      <h1>{texts.problem}</h1>
      <p>{status === 404 ? texts.notFound : detail}</p>
      <p>
        <a href={pathIn(context, "front")}>{texts.toFront}</a>
      </p>
    </Layout>,
    status,
    { ...HEADERS, ...(error instanceof HttpRefusal && error.headers) },
  );
}

function contextOf(c: AppContext): PageContext {
  const named = firstReader([c.req.query("ui")]);
  const accepted = parseAccept(c.req.header("Accept-Language") ?? "").filter(({ q }) => q > 0);
  const reader = named ?? firstReader(accepted.map(({ type }) => type)) ?? "en";
  return {
    reader,
    chosen: named !== undefined,
    texts: PAGE_TEXTS[reader],
    catalog: c.env.store.catalog,
    bundles: BUNDLES,
  };
}
