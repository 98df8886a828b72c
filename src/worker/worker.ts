import { createApp } from "../app/app.ts";
import { readerNamed } from "../app/fields.ts";
import { cachedJson, problemResponse } from "../app/respond.ts";
import type { Store } from "../app/store.ts";
import { isWithinLimit, tooManyRequests } from "./rate-limit.ts";
import { warmUp } from "./warm-up.ts";

/** The app with what only the Worker has: the rate limit, ETags and the OpenAPI document. */
export function createWorker(store: Store) {
  const app = createApp();
  // Imported on demand, so that no other request waits for the document to be built.
  app.get("/api/openapi.json", async (c) =>
    cachedJson(c, (await import("../app/openapi/document.ts")).openApiDocument),
  );
  void warmUp(app, store);

  return {
    async fetch(request: Request, env: Cloudflare.Env): Promise<Response> {
      if (env.RATE_LIMIT && !(await isWithinLimit(env.RATE_LIMIT, request))) {
        return problemResponse(tooManyRequests(), readerNamed(new URL(request.url).searchParams.get("ui")));
      }
      return app.fetch(request, { store, release: env.VERSION?.id });
    },
  } satisfies ExportedHandler<Cloudflare.Env>;
}
