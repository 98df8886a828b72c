import { env, waitUntil } from "cloudflare:workers";
import type { AssetSource } from "../server/create-store.ts";
import type { Asset } from "../server/store.ts";

/**
 * Assets from KV. Fresh memory costs more to touch than a value costs to read, so the buffer for the asset that is
 * likely to come first is made and touched now, at start-up.
 */
export function createKvSource(likelyFirst?: Asset): AssetSource {
  const reserved = new Map(likelyFirst && [[likelyFirst.key, new Uint8Array(likelyFirst.bytes).fill(0)]]);
  return {
    read({ key, bytes }) {
      const buffer = reserved.get(key) ?? new Uint8Array(bytes);
      reserved.delete(key);
      return readInto(buffer, key);
    },
    prefersPacked: true,
    keepAlive: waitUntil,
    // A request that passes its CPU limit takes its load down with it, `waitUntil` or not.
    patienceMs: 3000,
  };
}

/** Asking KV for an `arrayBuffer` takes twice the CPU. The default `cacheTtl` stays, since it holds for misses too. */
async function readInto(buffer: Uint8Array, key: string): Promise<ArrayBuffer | null> {
  const stream = await env.DATA.get(key, "stream");
  if (!stream) return null;
  const { length } = buffer;
  const reader = stream.getReader({ mode: "byob" });
  const { value = new Uint8Array() } = await reader.readAtLeast(length, buffer);
  await reader.cancel();
  return (value.length === length ? value : value.slice()).buffer as ArrayBuffer;
}
