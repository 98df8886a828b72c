// Keeps one reader's pages and files, and switches releases. Words and meanings are the job of ../offline.
import { firstReader } from "../../../texts/readers.ts";
import { BUILD, keepReader, keptFile, latestOtherRelease, otherCaches, SHARED_FILES } from "./files.ts";
import { followsFirstRelease, isFirstReleaseSearch, searchOrReload } from "./first-release.ts";
import { destinationOf, isRoundOn, openPage } from "./pages.ts";
import { type Greeting, TAKE_OVER, type Welcome } from "./release.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOver());
  else if (event.data?.reader) event.waitUntil(greet(event.data, event.ports[0]));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.pathname;
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (request.mode === "navigate") {
    const destination = destinationOf(url);
    if (destination) event.respondWith(openPage(request, destination));
  } else if (/^\/(assets|data)\//.test(path) || SHARED_FILES.includes(path)) {
    event.respondWith(keptFile(path).then((kept) => kept ?? fetch(request)));
  } else if (isFirstReleaseSearch(request, path)) event.respondWith(searchOrReload(event));
});

/** An update is whole before it replaces anything. A first install waits for a page to name its reader. */
async function install(): Promise<void> {
  if (!self.registration.active) return;
  await keepReader((await latestOtherRelease())?.lastReader ?? firstReader(navigator.languages) ?? "en");
  if (await followsFirstRelease()) await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  if (!(await isRoundOn())) void self.skipWaiting();
}

/** Keeps the page's reader. Other releases' files go once no tab can be running one, and none is on its way. */
async function greet({ reader, build }: Greeting, port: MessagePort | undefined): Promise<void> {
  const isKept = await keepReader(reader).then(
    () => true,
    () => false,
  );
  const isOnlyTab = (await self.clients.matchAll({ type: "window", includeUncontrolled: true })).length === 1;
  if (isKept && isOnlyTab && build === BUILD) {
    const others = await otherCaches();
    const { installing, waiting } = self.registration;
    if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
  }
  port?.postMessage({ build: BUILD, isKept } satisfies Welcome);
}
