import { env } from "cloudflare:workers";
import type { Catalog } from "../api/data-store.ts";
import type { AssetSource } from "../server/create-store.ts";

/** Meanings are static files, which a deploy uploads without any KV write. The rest comes from `kv`. */
export function withStaticMeanings(kv: AssetSource, { meanings }: Catalog): AssetSource {
  const staticKeys = new Set(Object.values(meanings).map(({ key }) => key));
  return { ...kv, read: (asset) => (staticKeys.has(asset.key) ? readStatic(asset.key) : kv.read(asset)) };
}

async function readStatic(key: string): Promise<ArrayBuffer | null> {
  // The binding reads only the path.
  const response = await env.ASSETS.fetch(`https://assets.invalid/data/${key}`);
  return response.ok ? response.arrayBuffer() : null;
}
