// What a page calls so that it works with no connection. docs/offline.md tells what the player sees.
import { fetchLanguage, findKeptLanguages, setRemoved, wasRemoved } from "./device/client/languages.ts";
import { followUpdates, keepPages } from "./updates/page/updates.ts";

export { setBusy } from "./updates/page/updates.ts";

const PROBE_PATIENCE_MS = 3_000;

const root = document.documentElement;

/** The page's own languages. */
let wanted: readonly string[] = [];
/** Without a service worker the pages need a connection, so nothing is fetched ahead. */
let isStarted = false;
/** One download at a time leaves a slow connection some room for the player's questions. */
let downloads: Promise<unknown> = Promise.resolve();

/** Keeps the pages on the device and follows updates, once the page has loaded. */
export async function startOffline(): Promise<void> {
  void findKeptLanguages();
  addEventListener("change", ({ target }) => {
    if (target instanceof HTMLSelectElement && target.name === "lang") chooseLanguage(target.value);
  });
  // Over plain HTTP there is no `serviceWorker`.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  const isReturning = serviceWorker.controller !== null;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  // With no connection this may fail, and the service worker that is there serves on.
  serviceWorker.register("/sw.js").catch(() => {});
  const registration = await serviceWorker.ready;
  isStarted = true;

  const keepOwnPages = () => void keepPages(registration).then((isKept) => isKept && markReady("pages"));
  function catchUp(): void {
    if (document.hidden) return;
    registration.update().then(keepOwnPages, keepOwnPages);
    enqueue(() => keepAll(wanted));
    // After an update, or a change of reader, the languages that were fetched ahead may lack something.
    enqueue(async () => keepAll(await findKeptLanguages()));
  }
  followUpdates(registration, isReturning, keepOwnPages);
  catchUp();
  document.addEventListener("visibilitychange", catchUp);
  addEventListener("online", catchUp);
}

/** Fetches the page's languages in the background, but for those that the player removed. Call it whenever they are set. */
export function keepOffline(...langs: string[]): void {
  if (langs.join() === wanted.join()) return;
  wanted = langs;
  if (isStarted) enqueue(() => keepAll(wanted));
}

/** The player wants this language now, so it comes whole even if it was removed. */
export function chooseLanguage(lang: string): void {
  if (!wasRemoved(lang)) return;
  setRemoved(lang, false);
  if (isStarted) enqueue(() => keepAll([lang]));
}

/** The language for a page to start in: this one, or with no connection one that the device has. */
export async function languageAtHand(lang: string): Promise<string> {
  const kept = await findKeptLanguages();
  if (kept.length === 0 || kept.includes(lang)) return lang;
  const health = await fetch("/api/health", { signal: AbortSignal.timeout(PROBE_PATIENCE_MS) }).catch(() => undefined);
  return health ? lang : (kept.find((each) => each === root.lang) ?? kept[0] ?? lang);
}

function enqueue(job: () => Promise<void>): void {
  downloads = downloads.then(job).catch(() => {});
}

async function keepAll(langs: readonly string[]): Promise<void> {
  if ((navigator as { connection?: { saveData?: boolean } }).connection?.saveData) return;
  for (const lang of langs) {
    if (wasRemoved(lang) || !(await fetchLanguage(lang))) continue;
    markReady(lang);
    // Firefox would put the question to the player, so there it waits for a download that the player asks for.
    if (!navigator.userAgent.includes("Firefox")) void navigator.storage?.persist?.();
  }
}

/** The root element lists what is ready, for whatever must wait for it. */
function markReady(name: string): void {
  root.dataset.offline = [...new Set(root.dataset.offline?.split(" ")).add(name)].join(" ");
}
