import { existsSync } from "node:fs";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { LOCAL_KV, WORKER_BUNDLE } from "./paths.ts";
import { readWorkerOptions } from "./wrangler.ts";

export const WORKER_SCRIPT = join(WORKER_BUNDLE, "index.js");

export interface Server {
  /** Such as `http://127.0.0.1:40123`, with no slash at the end. */
  readonly url: string;
  /** For its bindings and its inspector. */
  readonly miniflare: Miniflare;
  /** Ends workerd and starts it again on the same port and storage, as a deploy would. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

type WorkerOptions = Awaited<ReturnType<typeof readWorkerOptions>>;

export interface ServerOptions {
  /** What wrangler.toml says, if it has been read already. */
  workerOptions?: WorkerOptions;
  /** To come back at the address of a stopped server. By default, a free port. */
  port?: number;
  /** Keep the rate-limit binding, which a busy test would run into. */
  rateLimit?: boolean;
  /** 0 opens the inspector on a free port. */
  inspectorPort?: number;
  /** Any other miniflare options. */
  overrides?: Partial<MiniflareOptions>;
}

/** What miniflare needs to run the built Worker with its static assets. KV and Durable Objects live in `state`. */
export async function builtWorker(state: string, workerOptions?: WorkerOptions): Promise<MiniflareOptions> {
  if (!existsSync(WORKER_SCRIPT)) throw new Error("The Worker is not built. Run `npm run build` first.");
  return {
    ...(workerOptions ?? (await readWorkerOptions())),
    modules: [{ type: "ESModule", path: WORKER_SCRIPT }],
    modulesRoot: WORKER_BUNDLE,
    defaultPersistRoot: state,
  } as MiniflareOptions;
}

/** The built Worker in workerd on loopback, with a copy of local KV that is its own. */
export async function startServer(options: ServerOptions = {}): Promise<Server> {
  const { port = 0, rateLimit = false, inspectorPort, overrides } = options;
  const state = await mkdtemp(join(tmpdir(), "boggle-buddy-state-"));
  const worker = await builtWorker(state, options.workerOptions);
  await cp(LOCAL_KV, join(state, "kv"), { recursive: true });

  const settings = {
    ...worker,
    ...(!rateLimit && { ratelimits: {} }),
    host: "127.0.0.1",
    port,
    inspectorPort,
    ...overrides,
  } as MiniflareOptions;
  const miniflare = new Miniflare(settings);
  let stopped: Promise<void> | undefined;
  const stop = () => (stopped ??= miniflare.dispose().finally(() => rm(state, { recursive: true, force: true })));
  return { url: (await miniflare.ready).origin, miniflare, restart: () => miniflare.setOptions(settings), stop };
}
