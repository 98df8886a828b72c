import { dataPath } from "../kept.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

interface DownloadOptions {
  /** Turns what was sent into what is kept, and throws if it is damaged. */
  open(bytes: Bytes): Bytes | Promise<Bytes>;
  onProgress(received: number): void;
}

/** Fetches an asset. Damaged bytes are fetched once more, as they may have come from the browser's own cache. */
export async function download(key: string, { open, onProgress }: DownloadOptions): Promise<Bytes> {
  const bytes = await fetchWhole(key, "default", onProgress);
  try {
    return await open(bytes);
  } catch {
    return open(await fetchWhole(key, "reload", onProgress));
  }
}

async function fetchWhole(key: string, cache: RequestCache, onProgress: (received: number) => void): Promise<Bytes> {
  // Low priority lets the server's answers to the player go first.
  const response = await fetch(dataPath(key), { cache, priority: "low" });
  if (!response.ok || !response.body) throw new Error(`${key} answered ${response.status}.`);
  const reader = response.body.getReader();
  const chunks: BlobPart[] = [];
  let received = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    received += next.value.length;
    onProgress(received);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
