// The Worker's own app, run over the browser's cache. Once a dictionary is on the device the network is not asked at
// all, so a slow one delays nothing, and a page never meets another build's data.

import { DEFAULT_LANG } from "../../languages/index.ts";
import { createApp } from "../../server/app.ts";
import { BUNDLES } from "../../server/pages/bundles.generated.ts";
import { STATIC_COPIES } from "../../server/pages/static-pages.ts";
import { HttpRefusal } from "../../server/problem.ts";
import { dropOtherBuilds, fileAt, fillCaches, hasDictionary, store } from "./caches.ts";

declare const self: ServiceWorkerGlobalScope;

const app = createApp();
const STATIC_PATHS = new Set(STATIC_COPIES.map(({ path }) => path));
const NEEDS_DICTIONARY = /^\/(b($|\/)|api\/(solve|hint|check|define|board)$)/;

/** How long a page may take before the network counts as absent. */
const PATIENCE_MS = 4_000;

// An update waits until the old build's tabs are closed. Taking over sooner would pull their scripts from under them,
// and in Chromium a navigation that meets `skipWaiting` can hang on a blank page.
self.addEventListener("install", (event) => event.waitUntil(fillCaches()));
self.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds().then(() => self.clients.claim())));

self.addEventListener("message", (event) => event.waitUntil(keepLanguage(event.data.keep, event.ports[0])));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  const path = url.pathname;
  if (request.method !== "GET" || url.origin !== location.origin) return;
  if (BUNDLES.files.includes(path)) event.respondWith(fileAt(path));
  else if (path.startsWith("/data/")) event.respondWith(locallyElseOnline(request));
  else if (STATIC_PATHS.has(path) || NEEDS_DICTIONARY.test(path)) event.respondWith(answer(request, url));
});

async function keepLanguage(lang: string, port: MessagePort | undefined): Promise<void> {
  await store.dictionary(lang).catch(() => undefined);
  port?.postMessage(await hasDictionary(lang));
}

async function answer(request: Request, { pathname, searchParams }: URL): Promise<Response> {
  if (STATIC_PATHS.has(pathname)) return locally(request);
  if (await hasDictionary(searchParams.get("lang") || DEFAULT_LANG)) return locallyElseOnline(request);
  if (request.mode !== "navigate") return fetch(request);
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  return (await Promise.race([fetch(request).catch(() => undefined), late])) ?? locally(request, WITHOUT_WORDS);
}

/** Lets a board's page render when its dictionary is out of reach: the board shows, with the cause. */
const WITHOUT_WORDS: typeof store = {
  ...store,
  dictionary: () => Promise.reject(new HttpRefusal("dictionary-unavailable", (texts) => texts.unavailable)),
};

async function locally(request: Request, from = store): Promise<Response> {
  // The browser adds this header only on the way to the network.
  const headers = { "Accept-Language": navigator.languages.join(), Accept: request.headers.get("Accept") ?? "" };
  return app.fetch(new Request(request.url, { headers }), { store: from });
}

async function locallyElseOnline(request: Request): Promise<Response> {
  const response = await locally(request);
  // The server may have what this build cannot get, or knows nothing of.
  return response.status === 503 || response.status === 404 ? fetch(request).catch(() => response) : response;
}
