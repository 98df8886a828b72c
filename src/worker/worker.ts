import { createApp } from "../app/app.ts";
import { createStore } from "../app/create-store.ts";
import { readerNamed } from "../app/fields.ts";
import { cachedJson, problemResponse } from "../app/respond.ts";
import type { Catalog } from "../app/store.ts";
import { kvSource } from "./kv-source.ts";
import { isWithinLimit, tooManyRequests } from "./rate-limit.ts";

/** The app over KV. What it loads is kept for as long as the isolate lives. */
export function createWorker(catalog: Catalog) {
  const app = createApp();
  // Imported on demand, so that no other request waits for the document to be built.
  app.get("/api/openapi.json", async (c) =>
    cachedJson(c, (await import("../app/openapi/document.ts")).openApiDocument),
  );
  const store = createStore(catalog, kvSource);

  return {
    async fetch(request: Request, env: Cloudflare.Env): Promise<Response> {
      if (env.RATE_LIMIT && !(await isWithinLimit(env.RATE_LIMIT, request))) {
        return problemResponse(tooManyRequests(), readerNamed(new URL(request.url).searchParams.get("ui")));
      }
      return app.fetch(request, { store, release: env.VERSION?.id });
    },
  } satisfies ExportedHandler<Cloudflare.Env>;
}
