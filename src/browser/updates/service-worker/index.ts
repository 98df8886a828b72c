// Keeps a release's pages and files, and serves them. It takes over from an earlier release only when a page asks.
import { firstReader } from "../../../texts/readers.ts";
import { type KeepAnswer, type KeepRequest, TAKE_OVER } from "../messages.ts";
import { dropOutdatedData, keepMeanings } from "./data.ts";
import { BUILD, earlierReaders, keepReader, keptFile, otherCaches, SHARED_FILES } from "./files.ts";
import { openPage } from "./pages.ts";

declare const self: ServiceWorkerGlobalScope;

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) void self.skipWaiting();
  else event.waitUntil(keepFor(event.data).then((answer) => event.ports[0]?.postMessage(answer)));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (request.mode === "navigate") event.respondWith(openPage(request));
  else if (/^\/(assets|data)\//.test(pathname) || SHARED_FILES.includes(pathname)) {
    event.respondWith(keptFile(pathname).then((kept) => kept ?? fetch(request)));
  }
});

/** An update is whole, meanings included, before it can replace anything. A first install waits for a page's reader. */
async function install(): Promise<void> {
  if (!self.registration.active) return;
  const readers = await earlierReaders();
  for (const reader of readers.length > 0 ? readers : [firstReader(navigator.languages) ?? "en"]) {
    await keepMeanings(reader);
    await keepReader(reader);
  }
}

async function keepFor({ reader, build }: KeepRequest): Promise<KeepAnswer> {
  try {
    // A page of this release fetches its own meanings, and shows how far they have come.
    if (build !== BUILD) await keepMeanings(reader);
    await keepReader(reader);
  } catch {
    return { build: BUILD, isKept: false };
  }
  if (build === BUILD) await dropOtherReleases();
  return { build: BUILD, isKept: true };
}

/** Only when no tab can be running another release, and none is on its way. */
async function dropOtherReleases(): Promise<void> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const others = await otherCaches();
  const { installing, waiting } = self.registration;
  if (tabs.length > 1 || installing || waiting) return;
  await Promise.all([dropOutdatedData(), ...others.map((name) => caches.delete(name))]);
}
