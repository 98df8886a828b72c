// The dictionaries and meanings on the device. Each lies in a cache at `/data/KEY`, and a key holds its format's version
// and its content's hash.

export type Bytes = Uint8Array<ArrayBuffer>;

/** Tables have a cache of their own, since an open page of an earlier release drops from `data` what it does not know. */
const CACHES = ["data", "meanings"] as const;

/** Undefined where there are no caches, as over plain HTTP, or where they are blocked or full. */
async function withCache<Result>(name: (typeof CACHES)[number], action: (cache: Cache) => Promise<Result>) {
  try {
    return await action(await caches.open(name));
  } catch {
    return undefined;
  }
}

const withEachCache = <Result>(action: (cache: Cache) => Promise<Result>) =>
  Promise.all(CACHES.map((name) => withCache(name, action)));

export const dataPath = (key: string) => `/data/${key}`;

/** The `lang` of a dictionary's key, of whichever release. */
export const langOf = (key: string) => key.match(/^dictionary-v\d+-(.+)-[\da-f]{16}$/)?.[1];

export async function keptKeys(): Promise<string[]> {
  const requests = await withEachCache((cache) => cache.keys());
  return requests.flatMap((some = []) => some.map(({ url }) => url.slice(url.lastIndexOf("/") + 1)));
}

export async function readKept(key: string): Promise<Bytes | undefined> {
  const found = (await withEachCache(async (cache) => (await cache.match(dataPath(key)))?.arrayBuffer())).find(Boolean);
  return found && new Uint8Array(found);
}

export const keep = (key: string, bytes: Bytes) =>
  withCache(langOf(key) ? "data" : "meanings", (cache) => cache.put(dataPath(key), new Response(bytes)));

export const drop = (key: string) => withEachCache((cache) => cache.delete(dataPath(key)));

/** Throws if a table does not match the hash in its key. Over plain HTTP nothing can be hashed, and nothing is kept. */
export async function checkedTable(key: string, bytes: Bytes): Promise<Bytes> {
  if (!isSecureContext) return bytes;
  const start = new DataView(await crypto.subtle.digest("SHA-256", bytes)).getBigUint64(0);
  if (!key.includes(start.toString(16).padStart(16, "0"))) throw new Error(`${key} does not match its hash.`);
  return bytes;
}
