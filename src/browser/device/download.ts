import { type Bytes, dataPath } from "./kept.ts";

interface DownloadOptions {
  /** Turns what was sent into what is kept, and throws if it is damaged. */
  open(bytes: Bytes): Bytes | Promise<Bytes>;
  onProgress?(received: number): void;
  signal?: AbortSignal;
}

/** Fetches an asset. Damaged bytes are fetched once more, as they may have come from the browser's own cache. */
export async function download(key: string, options: DownloadOptions): Promise<Bytes> {
  const bytes = await fetchWhole(key, "default", options);
  try {
    return await options.open(bytes);
  } catch {
    return options.open(await fetchWhole(key, "reload", options));
  }
}

async function fetchWhole(key: string, cache: RequestCache, { onProgress, signal }: DownloadOptions): Promise<Bytes> {
  // Low priority lets the server's answers to the player go first.
  const response = await fetch(dataPath(key), { cache, priority: "low", signal });
  if (!response.ok || !response.body) throw new Error(`${key} answered ${response.status}.`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
