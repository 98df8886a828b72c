import { env, waitUntil } from "cloudflare:workers";
import type { Asset } from "../api/data-store.ts";
import type { AssetSource } from "../server/create-store.ts";

/**
 * Assets from KV. Fresh memory costs more to touch than a value costs to read, so a buffer that fits any of
 * `dictionaries` is made and touched now, at start-up, for the first of them that is read.
 */
export function createKvSource(dictionaries: readonly Asset[] = []): AssetSource {
  let reserved: Uint8Array<ArrayBuffer> | undefined = new Uint8Array(
    Math.max(0, ...dictionaries.map(({ bytes }) => bytes)),
  ).fill(0);
  return {
    read({ key, bytes }) {
      if (!reserved || !dictionaries.some((each) => each.key === key)) return readInto(new Uint8Array(bytes), key);
      const buffer = reserved.subarray(0, bytes);
      reserved = undefined;
      return readInto(buffer, key);
    },
    crc32,
    keepAlive: waitUntil,
    // A request that passes its CPU limit takes its load down with it, `waitUntil` or not.
    patienceMs: 3000,
  };
}

/** Asking KV for an `arrayBuffer` takes twice the CPU. The default `cacheTtl` stays, since it holds for misses too. */
async function readInto(buffer: Uint8Array<ArrayBuffer>, key: string): Promise<Uint8Array<ArrayBuffer> | null> {
  const stream = await env.DATA.get(key, "stream");
  if (!stream) return null;
  const reader = stream.getReader({ mode: "byob" });
  const { value = new Uint8Array() } = await reader.readAtLeast(buffer.length, buffer);
  await reader.cancel();
  return value;
}

async function crc32(bytes: Uint8Array): Promise<number> {
  const stream = new crypto.DigestStream("crc32");
  const writer = stream.getWriter();
  await writer.write(bytes);
  await writer.close();
  return new DataView(await stream.digest).getUint32(0);
}
