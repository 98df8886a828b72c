import { env, exports } from "cloudflare:workers";
import { vi } from "vitest";
import { createStore } from "../../src/server/create-store.ts";
import entry from "../../src/worker/index.ts";
import { createKvSource } from "../../src/worker/kv-source.ts";
import { createWorker } from "../../src/worker/worker.ts";
import { sampleData } from "../server/sample-data.ts";

export const { catalog, values } = await sampleData();

/** Fills KV, and puts a Worker that has loaded nothing behind the entry point. */
export async function freshWorker(
  data = { catalog, values },
  bindings = {},
  source = createKvSource(Object.values(data.catalog.dictionaries)),
) {
  await Promise.all([...data.values].map(([key, bytes]) => env.DATA.put(key, bytes)));
  const worker = createWorker(createStore(data.catalog, source));
  vi.spyOn(entry, "fetch").mockImplementation((request, env) => worker.fetch(request, { ...env, ...bindings }));
  return worker;
}

export const send = (path, init) => entry.fetch(new Request(`https://example.com${path}`, init), env);

/**
 * Each call is a request of its own to workerd, with its own lifetime. The test pool wraps its entry point in one more
 * proxy for every such request, which slows all later ones, so only tests that need this use it.
 */
export const sendApart = (path, init) => exports.default.fetch(`https://example.com${path}`, init);

export const post = (path, body) => send(path, { method: "POST", body: JSON.stringify(body) });

export const json = async (response) => (await response).json();

export const wordsOf = async (response) => (await json(response)).words.map(({ word }) => word);
