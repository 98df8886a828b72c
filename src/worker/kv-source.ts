import { env, waitUntil } from "cloudflare:workers";
import type { Asset } from "../api/data-store.ts";
import type { AssetSource } from "../server/create-store.ts";
import { createAssetReader } from "./asset-reader.ts";

/** Assets from KV, with memory ready for the first of `dictionaries` that is read. */
export function createKvSource(dictionaries: readonly Asset[] = []): AssetSource {
  const read = createAssetReader([dictionaries]);
  return {
    // The default `cacheTtl` stays, since it holds for misses too.
    read: async (asset) => read(asset, await env.DATA.get(asset.key, "stream")),
    crc32,
    keepAlive: waitUntil,
    // A request that passes its CPU limit takes its load down with it, `waitUntil` or not.
    patienceMs: 3000,
  };
}

async function crc32(bytes: Uint8Array): Promise<number> {
  const stream = new crypto.DigestStream("crc32");
  const writer = stream.getWriter();
  await writer.write(bytes);
  await writer.close();
  return new DataView(await stream.digest).getUint32(0);
}
