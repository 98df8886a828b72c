import type { Asset } from "../api/data-store.ts";

type Bytes = Uint8Array<ArrayBuffer>;

/**
 * Reads an asset's stream, which takes half the CPU of `arrayBuffer()`. Fresh memory costs more to touch than an asset
 * costs to read, so for each kind a buffer that fits any of them is made and touched now, at start-up, for the first.
 */
export function createAssetReader(kinds: readonly (readonly Asset[])[]) {
  const reserved = new Map(
    kinds.map((assets) => [assets, new Uint8Array(Math.max(0, ...assets.map(({ bytes }) => bytes))).fill(0)]),
  );

  function bufferFor({ key, bytes }: Asset): Bytes {
    for (const [assets, buffer] of reserved) {
      if (assets.some((each) => each.key === key) && reserved.delete(assets)) return buffer.subarray(0, bytes);
    }
    return new Uint8Array(bytes);
  }

  return async (asset: Asset, stream: ReadableStream | null): Promise<Bytes | null> => {
    if (!stream) return null;
    const reader = stream.getReader({ mode: "byob" });
    const { value = new Uint8Array() } = await reader.readAtLeast(asset.bytes, bufferFor(asset));
    await reader.cancel();
    return value;
  };
}
