import { Hono } from "hono";
import type { DataStore } from "../api/data-store.ts";
import { createApp, refuse } from "../server/app.ts";
import type { AppEnv } from "../server/env.ts";
import { discardBody, lend } from "./discard-body.ts";
import { isAddressWithinLimit, tooManyRequests } from "./rate-limit.ts";
import { forwardTables } from "./tables/forward.ts";
import { warmUp } from "./warm-up.ts";

/** The app with what only the Worker has: live tables, the rate limit and ETags. */
export function createWorker(store: DataStore) {
  const app = createApp();
  forwardTables(app);
  const overLimit = new Hono<AppEnv>().all("*", (c) => refuse(c, tooManyRequests()));
  void warmUp(app, store);

  return {
    async fetch(request: Request, env: Cloudflare.Env): Promise<Response> {
      const isAllowed = await isAddressWithinLimit(request, env);
      const host = { store, archive: env.DATA, release: env.VERSION?.id };
      const { lent, takeBack } = lend(request);
      const response = await (isAllowed ? app : overLimit).fetch(lent, host);
      if (response.ok || !request.body) return response;
      await takeBack?.();
      await discardBody(request.body);
      return response;
    },
  } satisfies ExportedHandler<Cloudflare.Env>;
}
