// The dictionaries and meanings on the device. Each lies in the cache `data` at `/data/KEY`, as release 1.0.0 left
// them. A key holds its format's version and its content's hash.

/** Undefined where there are no caches, as over plain HTTP, or where they are blocked or full. */
async function withData<Result>(action: (cache: Cache) => Promise<Result>): Promise<Result | undefined> {
  try {
    return await action(await caches.open("data"));
  } catch {
    return undefined;
  }
}

export const dataPath = (key: string) => `/data/${key}`;

const HASH = /-([\da-f]{16})(?:\.\w+)?$/;

/** The start of the content's SHA-256. */
export const hashOf = (key: string) => key.match(HASH)?.[1];

/** What a key has in common with its asset's editions in other releases. A dictionary of any version opens. */
export const familyOf = (key: string) => key.replace(/^dictionary-v\d+/, "dictionary").replace(HASH, "");

/** The `lang` of a dictionary's key. */
export const langOf = (key: string) => familyOf(key).match(/^dictionary-(.+)/)?.[1];

export async function keptKeys(): Promise<string[]> {
  const requests = await withData((cache) => cache.keys());
  return requests?.map(({ url }) => url.slice(url.lastIndexOf("/") + 1)) ?? [];
}

export const readKept = (key: string) => withData(async (cache) => (await cache.match(dataPath(key)))?.arrayBuffer());

export const keep = (key: string, bytes: BufferSource) =>
  withData((cache) => cache.put(dataPath(key), new Response(bytes)).then(() => true));

export const drop = (key: string) => withData((cache) => cache.delete(dataPath(key)));
