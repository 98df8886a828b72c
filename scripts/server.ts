import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { filesIn } from "./build/files.ts";
import { LOCAL_KV, WORKER_BUNDLE } from "./paths.ts";
import { readWorkerOptions } from "./wrangler.ts";

export interface Server {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  readonly url: string;
  /** For its bindings and its inspector. */
  readonly miniflare: Miniflare;
  stop(): Promise<void>;
}

export interface ServerOptions {
  /** To come back at the address of a stopped server. By default, a free port. */
  port?: number;
  /** Keep the rate-limit binding, which a busy test would run into. */
  rateLimit?: boolean;
  /** 0 opens the inspector on a free port. */
  inspectorPort?: number;
  /** Any other miniflare options. */
  overrides?: Partial<MiniflareOptions>;
}

/** The built Worker in workerd on loopback, with its static assets and a copy of local KV that is its own. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, rateLimit = false, inspectorPort, overrides } = options;
  const path = filesIn(WORKER_BUNDLE).find((file) => file.endsWith(".js"));
  if (!path) throw new Error("The Worker is not built. Run `npm run build` first.");
  const kvPersist = await mkdtemp(join(tmpdir(), "boggle-buddy-kv-"));
  await cp(LOCAL_KV, kvPersist, { recursive: true });

  const miniflare = new Miniflare({
    ...(await readWorkerOptions()),
    ...(!rateLimit && { ratelimits: {} }),
    modules: [{ type: "ESModule", path }],
    modulesRoot: WORKER_BUNDLE,
    host: "127.0.0.1",
    port,
    inspectorPort,
    kvPersist,
    ...overrides,
  } as MiniflareOptions);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= miniflare.dispose().finally(() => rm(kvPersist, { recursive: true, force: true })));
  return { url: (await miniflare.ready).origin, miniflare, stop };
}
