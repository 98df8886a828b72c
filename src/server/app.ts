import { Hono } from "hono";
import { cors } from "hono/cors";
import { readerNamed } from "../api/fields.ts";
import { HttpRefusal } from "../api/problem.ts";
import { excerpt } from "../engine/typed-text.ts";
import { apiRoutes } from "./api-routes.ts";
import { dataRoutes } from "./data.ts";
import type { AppContext, AppEnv } from "./env.ts";
import { problemPage } from "./pages/respond-with-page.tsx";
import { pageRoutes } from "./pages/routes.ts";
import { problemResponse } from "./respond.ts";

const METHODS = ["GET", "POST"];

/** The API and the server-rendered pages. */
export function createApp(): Hono<AppEnv> {
  const app = new Hono<AppEnv>();
  app.route("/api", apiRoutes);
  app.route("/data", dataRoutes);
  app.route("/", pageRoutes);
  app.notFound((c) => unmatched(app, c));
  app.onError((error, c) => refuse(c, error));
  return app;
}

export function refuse(c: AppContext, error: unknown): Response | Promise<Response> {
  if (!/^\/(api|data)\b/.test(c.req.path) && c.req.header("Accept")?.includes("text/html"))
    return problemPage(c, error);
  return problemResponse(error, readerNamed(c.req.query("ui")));
}

/** A preflight, another method than the path takes, or a path that names nothing. */
function unmatched(app: Hono<AppEnv>, c: AppContext): Response | Promise<Response> {
  const { method, path } = c.req;
  const takes = (each: string) => app.router.match(each, path)[0].some(([[, route]]) => route.method === each);
  const methods = METHODS.filter(takes).flatMap((each) => (each === "GET" ? ["GET", "HEAD"] : each));
  if (methods.length === 0 || methods.includes(method)) {
    return refuse(c, new HttpRefusal("not-found", (texts) => texts.notFound({ path: excerpt(path) })));
  }
  const Allow = [...methods, "OPTIONS"].join(", ");
  if (method !== "OPTIONS") {
    const explain: HttpRefusal["explain"] = (texts) =>
      texts.wrongMethod({ method: excerpt(method), methods: methods.join(", ") });
    return refuse(c, new HttpRefusal("method-not-allowed", explain, { Allow }));
  }
  c.header("Allow", Allow);
  // The wildcard does not cover a table's token.
  const allowHeaders = path.startsWith("/api/tables") ? ["*", "Authorization"] : ["*"];
  return cors({ allowMethods: [Allow], allowHeaders, maxAge: 86_400 })(c, async () => {}) as Promise<Response>;
}
