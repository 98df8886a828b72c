import { Hono } from "hono";
import { listLanguages } from "../api/answers.ts";
import { type Fields, readerNamed } from "../api/fields.ts";
import { GET_ROUTES, postRoutes } from "../api/routes.ts";
import { readBody } from "./body.ts";
import type { AppEnv } from "./env.ts";
import { imageResponse } from "./image/respond.ts";
import { cachedJson, problemResponse, uncachedJson } from "./respond.ts";

// No middleware: Hono takes a faster path when a single handler matches.
export const apiRoutes = new Hono<AppEnv>()
  .get("/languages", (c) => cachedJson(c, listLanguages(c.env.store)))
  .get("/image", imageResponse)
  .get("/health", () => uncachedJson({ status: "ok" }));

const isByChance = (name: string, { seed, date }: Fields) => name === "board" && !seed && !date;

for (const [name, route] of Object.entries(GET_ROUTES)) {
  apiRoutes.get(`/${name}`, async (c) => {
    const fields = c.req.query();
    const answer = await route(fields, c.env.store);
    return isByChance(name, fields) ? uncachedJson(answer) : cachedJson(c, answer);
  });
}

for (const [name, route] of Object.entries(postRoutes())) {
  apiRoutes.post(`/${name}`, async (c) => {
    // The query's fields count too, unless the body has them.
    const fields = { ...c.req.query(), ...(await readBody(c)) };
    return route(fields, c.env.store).then(uncachedJson, (error) => problemResponse(error, readerNamed(fields.ui)));
  });
}
