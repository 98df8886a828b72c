import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export const CATALOG = join(ROOT, "build/catalog.json");
/** One file for each dictionary, named by its key. */
export const DATA = join(ROOT, "build/data");
/** The same for what phones download as static files: the compact dictionaries and the tables of meanings. */
export const MEANINGS = join(ROOT, "public/data");
export const WORKER_BUNDLE = join(ROOT, "build/worker");
export const WRANGLER_CONFIG = join(ROOT, "wrangler.toml");
/** Where `npm start` keeps KV and Durable Objects, as wrangler's local commands do. */
export const LOCAL_STATE = join(ROOT, ".wrangler/state/v3");
export const LOCAL_KV = join(LOCAL_STATE, "kv");
