// Makes local KV hold exactly the catalog's assets. It goes through miniflare, since `wrangler kv bulk put` damages
// binary values locally and `wrangler kv key put` takes seconds for each.
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { assetsOf } from "../../../src/server/store.ts";
import { DATA, LOCAL_KV } from "../../paths.ts";
import { readWorkerOptions } from "../../wrangler.ts";
import { readCatalog } from "../catalog.ts";

/** One request for each value is several times faster than miniflare's proxy of the binding. */
const KEEPER = `export default {
  async fetch(request, { KV }) {
    if (request.method === "POST") {
      const wanted = await request.json();
      for (const { name } of (await KV.list()).keys) if (!wanted.includes(name)) await KV.delete(name);
    } else {
      await KV.put(new URL(request.url).pathname.slice(1), await request.arrayBuffer());
    }
    return new Response();
  },
};`;

const [namespace] = Object.values((await readWorkerOptions()).kvNamespaces ?? {});
if (!namespace) throw new Error("wrangler.toml has no KV namespace.");

async function fill(id: string): Promise<void> {
  const miniflare = new Miniflare({ modules: true, script: KEEPER, kvNamespaces: { KV: id }, kvPersist: LOCAL_KV });
  const send = async (method: string, key: string, body: string | Uint8Array) => {
    const response = await miniflare.dispatchFetch(`http://localhost/${key}`, { method, body });
    const answer = await response.text();
    if (!response.ok) throw new Error(answer);
  };
  try {
    const keys = assetsOf(readCatalog()).map((asset) => asset.key);
    for (const key of keys) await send("PUT", key, readFileSync(join(DATA, key)));
    await send("POST", "", JSON.stringify(keys));
  } finally {
    await miniflare.dispose();
  }
}

const id = typeof namespace === "string" ? namespace : namespace.id;
await fill(id).catch(() => {
  // The database itself is damaged. Everything in it can be made again.
  rmSync(LOCAL_KV, { recursive: true, force: true });
  return fill(id);
});
