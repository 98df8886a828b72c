// Puts the catalog's dictionaries in local KV. Earlier builds' keys stay, as in a deploy, for the phones that still run them.
// It goes through miniflare: `wrangler kv bulk put` damages binary values locally, and `kv key put` takes seconds each.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dictionaryAssets } from "../../../src/api/data-store.ts";
import { CATALOG, DATA, LOCAL_KV, ROOT, WRANGLER_CONFIG } from "../../paths.ts";
import { readWorkerOptions } from "../../wrangler.ts";
import { readCatalog } from "../catalog.ts";
import { hashFiles, writeWhole } from "../files.ts";

/** One request for each value is several times faster than miniflare's proxy of the binding. */
const KEEPER = `export default {
  async fetch(request, { KV }) {
    await KV.put(new URL(request.url).pathname.slice(1), await request.arrayBuffer());
    return new Response();
  },
};`;

async function fill(): Promise<void> {
  const [{ Miniflare }, { kvNamespaces = {} }] = await Promise.all([import("miniflare"), readWorkerOptions()]);
  const [namespace] = Object.values(kvNamespaces);
  if (!namespace) throw new Error("wrangler.toml has no KV namespace.");
  const id = typeof namespace === "string" ? namespace : namespace.id;
  const miniflare = new Miniflare({ modules: true, script: KEEPER, kvNamespaces: { KV: id }, kvPersist: LOCAL_KV });
  try {
    for (const { key } of dictionaryAssets(readCatalog())) {
      const body = readFileSync(join(DATA, key));
      const response = await miniflare.dispatchFetch(`http://localhost/${key}`, { method: "PUT", body });
      const answer = await response.text();
      if (!response.ok) throw new Error(answer);
    }
  } finally {
    await miniflare.dispose();
  }
}

// The step has a stamp of its own, since Wireit would replace an output's folder under a server that is running.
const STAMP = join(ROOT, "build/local-kv.stamp");
const state = () => hashFiles(ROOT, [CATALOG, WRANGLER_CONFIG, LOCAL_KV], (name) => !/-(shm|wal)$/.test(name));

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== state()) {
  await fill().catch(() => {
    // The database itself is damaged. Everything in it can be made again.
    rmSync(LOCAL_KV, { recursive: true, force: true });
    return fill();
  });
  writeWhole(STAMP, state());
}
