import { env } from "cloudflare:workers";
import type { Catalog } from "../api/data-store.ts";
import { kindOfTable } from "../engine/meanings/table-names.ts";
import type { AssetSource } from "../server/create-store.ts";
import { createAssetReader } from "./asset-reader.ts";

/** Meanings are static files, which a deploy uploads without any KV write. The rest comes from `kv`. */
export function withStaticMeanings(kv: AssetSource, { meanings }: Catalog): AssetSource {
  const staticKeys = new Set(Object.values(meanings).map(({ key }) => key));
  const kinds = new Set(Object.keys(meanings).map(kindOfTable));
  const tablesOf = (kind: string) =>
    Object.entries(meanings).flatMap(([name, asset]) => (kindOfTable(name) === kind ? asset : []));
  const read = createAssetReader([...kinds].map(tablesOf));
  return {
    ...kv,
    read: async (asset) => (staticKeys.has(asset.key) ? read(asset, await openStatic(asset.key)) : kv.read(asset)),
  };
}

async function openStatic(key: string): Promise<ReadableStream | null> {
  // The binding reads only the path.
  const response = await env.ASSETS.fetch(`https://assets.invalid/data/${key}`);
  return response.ok ? response.body : null;
}
