// What the service worker keeps: one cache of scripts and styles for each build, and one of data for all builds.
import catalog from "#catalog" with { type: "json" };
import { type AssetSource, createStore } from "../../server/create-store.ts";
import { BUNDLES } from "../../server/pages/bundles.generated.ts";
import { type Asset, assetsOf, type Catalog } from "../../server/store.ts";

const FILES = `files-${BUNDLES.id}`;
/** A key holds its content's hash, so no build can mistake another's data for its own. */
const DATA = "data";

/** A meaning is small, and not worth a long wait. */
const MEANING_PATIENCE_MS = 4_000;

const CATALOG: Catalog = catalog;

const pathOf = ({ key }: Asset) => `/data/${key}`;
const isDictionary = (asset: Asset) => Object.values(CATALOG.dictionaries).some(({ key }) => key === asset.key);

const source: AssetSource = {
  async read(asset) {
    const kept = await cached(pathOf(asset), DATA).then((response) => response?.arrayBuffer().catch(() => undefined));
    if (kept) return kept;
    const signal = isDictionary(asset) ? null : AbortSignal.timeout(MEANING_PATIENCE_MS);
    const response = await fetch(pathOf(asset), { signal, cache: discarded.has(asset.key) ? "reload" : "default" });
    if (!response.ok) return null;
    const bytes = await response.arrayBuffer();
    // With no room on the device, the bytes still serve for now.
    await keep(DATA, pathOf(asset), new Response(bytes));
    return bytes;
  },
  async discard(asset) {
    discarded.add(asset.key);
    await (await caches.open(DATA)).delete(pathOf(asset));
  },
};

/** Assets that were found damaged. The browser's HTTP cache may hold the same copy. */
const discarded = new Set<string>();

export const store = createStore(CATALOG, source);

function cached(path: string, cacheName: string): Promise<Response | undefined> {
  return caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);
}

function keep(cacheName: string, path: string, response: Response): Promise<void> {
  return caches
    .open(cacheName)
    .then((cache) => cache.put(path, response))
    .catch(() => undefined);
}

export async function hasDictionary(lang: string): Promise<boolean> {
  const asset = CATALOG.dictionaries[lang];
  return asset?.key !== undefined && (await cached(pathOf(asset), DATA)) !== undefined;
}

/** One of this build's files. A copy that has gone missing is fetched and kept again. */
export async function fileAt(path: string): Promise<Response> {
  const kept = await cached(path, FILES);
  if (kept) return kept;
  const response = await fetch(path);
  if (response.ok) await keep(FILES, path, response.clone());
  return response;
}

/** Fetches this build's files, and its dictionaries for the languages that the device had. Until then the old build serves. */
export async function fillCaches(): Promise<void> {
  await (await caches.open(FILES)).addAll([...BUNDLES.files]);
  const family = (key: string) => key.replace(/^.*?-v\d+-|-\w+$/g, "");
  const had = (await (await caches.open(DATA)).keys()).map(({ url }) => family(url.slice(url.lastIndexOf("/") + 1)));
  const wanted = Object.values(CATALOG.dictionaries).filter(({ key }) => had.includes(family(key)));
  await Promise.all(wanted.map((asset) => store.bytes(asset)));
}

export async function dropOtherBuilds(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith("files-") && name !== FILES) await caches.delete(name);
  const data = await caches.open(DATA);
  const current = new Set(assetsOf(CATALOG).map(pathOf));
  for (const request of await data.keys()) if (!current.has(new URL(request.url).pathname)) await data.delete(request);
}
