import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { Miniflare, type WorkerOptions } from "miniflare";
import { filesIn } from "../build/files.ts";
import { DATA, ROOT, WORKER_BUNDLE } from "../paths.ts";
import { readWorkerOptions } from "../wrangler.ts";

/**
 * The built Worker, beside an empty route that runs none of its code. Local KV and static files are simulated inside
 * workerd, whose CPU time would count as the Worker's. So they come over HTTP from another process, as they do in production.
 */
const ENTRY = `import { env } from "cloudflare:workers";
import worker from "./worker.js";
env.DATA.get = async (key) => (await env.DATA.fetch("http://kv/" + key)).body;
export default {
  fetch: (request, env) => (request.url.endsWith("/empty") ? new Response("") : worker.fetch(request, env)),
};`;

export const LINUX_ONLY = "Requests through workerd are measured on Linux only.";

/** A static file by its path, or a value of KV by its key. */
const fileAt = (path: string) => (path.startsWith("/data/") ? join(ROOT, "public", path) : join(DATA, path));

export interface Isolates {
  /** A socket straight to an isolate that has started and has had no request. */
  fresh(): Promise<URL>;
  stop(): Promise<void>;
}

/** One workerd process with many isolates of the built Worker. The rate limit runs, but is never reached. */
export async function startIsolates(freshCount: number): Promise<Isolates> {
  const kv = createServer((request, response) => response.end(readFileSync(fileAt(request.url!))));
  await once(kv.listen(0, "127.0.0.1"), "listening");
  const { assets: _files, kvNamespaces: _kv, durableObjects: _tables, ...options } = await readWorkerOptions();
  const bundle = readFileSync(filesIn(WORKER_BUNDLE).find((file) => file.endsWith(".js"))!, "utf8");
  const outside = { external: { address: `127.0.0.1:${(kv.address() as AddressInfo).port}`, http: {} } };
  const isolate = (name: string): WorkerOptions => ({
    ...options,
    name,
    serviceBindings: { DATA: outside, ASSETS: outside },
    ratelimits: { RATE_LIMIT: { simple: { limit: 1e9, period: 60 } } },
    modules: [
      { type: "ESModule", path: "entry.js", contents: ENTRY },
      { type: "ESModule", path: "worker.js", contents: bundle },
    ],
    unsafeDirectSockets: [{ host: "127.0.0.1" }],
  });
  const names = Array.from({ length: freshCount }, (_, index) => `fresh-${index}`);
  const miniflare = new Miniflare({ host: "127.0.0.1", workers: names.map(isolate) });
  kv.unref();
  await miniflare.ready;
  return {
    fresh: () => miniflare.unsafeGetDirectURL(names.shift()),
    stop: () => miniflare.dispose().finally(() => kv.close()),
  };
}
