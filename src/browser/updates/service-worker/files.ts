// One cache for each release holds the pages, scripts and styles of the readers who have used it.

import { pagePath } from "../../../api/address.ts";
import { firstReader, READERS, type Reader } from "../../../texts/readers.ts";
import type { Release } from "../messages.ts";

declare const RELEASE: Release;

export const { build: BUILD, pages: PAGES, sharedFiles: SHARED_FILES } = RELEASE;

const CACHE = `files-${RELEASE.id}`;

/** The entry that names the last reader. It is written once all that reader's files are there. */
const LAST_READER = "/reader";

/** A stalled request must fail in the end, since the browser looks for no other update meanwhile. */
export const FILE_PATIENCE_MS = 60_000;

/** Files fetched at a time. More would crowd out the words and the answers that the player is waiting for. */
const LANES = 3;

/** A hashed file may come from any release's cache, so a tab that outlives an update keeps its scripts. */
export function keptFile(path: string): Promise<Response | undefined> {
  const isHashed = /^\/(assets|data)\//.test(path);
  return caches.match(path, { ignoreVary: true, ...(!isHashed && { cacheName: CACHE }) }).catch(() => undefined);
}

export const otherCaches = async () => (await caches.keys()).filter((name) => /^files-/.test(name) && name !== CACHE);

const read = (path: string, cacheName: string) =>
  caches.match(path, { cacheName, ignoreVary: true }).catch(() => undefined);

export const keptPage = (name: string, reader: Reader) => read(pagePath(name, reader), CACHE);

export const lastReader = async (cacheName = CACHE) =>
  firstReader([await (await read(LAST_READER, cacheName))?.text()]);

/** The readers whose pages an earlier release has kept. The one who used it last comes last. */
export async function earlierReaders(): Promise<Reader[]> {
  const names = await otherCaches();
  const last = (await Promise.all(names.map((name) => lastReader(name)))).findLast(Boolean);
  const pages = await Promise.all(
    READERS.map((reader) => caches.match(pagePath("front", reader), { ignoreVary: true })),
  );
  return last ? [...READERS.filter((reader, index) => pages[index] && reader !== last), last] : [];
}

let keeping = Promise.resolve();

/** Calls take turns, so that no file is fetched twice. */
export function keepReader(reader: Reader): Promise<void> {
  keeping = keeping.catch(() => {}).then(() => fetchMissing(reader));
  return keeping;
}

/** The pages come last, so a kept page always has its files. */
async function fetchMissing(reader: Reader): Promise<void> {
  const cache = await caches.open(CACHE);
  const kept = new Set((await cache.keys()).map(({ url }) => new URL(url).pathname));
  function fill(paths: readonly string[], get: (path: string) => Promise<Response>) {
    const missing = paths.filter((path) => !kept.has(path)).values();
    const lane = async () => {
      for (const path of missing) await cache.put(path, await get(path));
    };
    return Promise.all(Array.from({ length: LANES }, lane));
  }
  await fill(
    [...SHARED_FILES, ...RELEASE.textFiles.map((name) => RELEASE.textFolders[reader] + name)],
    async (path) => (await keptFile(path)) ?? fetchFile(path),
  );
  await fill(
    PAGES.map((page) => pagePath(page, reader)),
    fetchPage,
  );
  await cache.put(LAST_READER, new Response(reader));
}

async function fetchFile(path: string): Promise<Response> {
  const response = await fetch(path, { signal: AbortSignal.timeout(FILE_PATIENCE_MS), priority: "low" });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response;
}

/** A page's address has no hash, so after a deploy it gives a page whose files this release lacks. */
async function fetchPage(path: string): Promise<Response> {
  const response = await fetchFile(path);
  if (!(await response.clone().text()).includes(BUILD)) throw new Error(`${path} is another release's.`);
  return response;
}
