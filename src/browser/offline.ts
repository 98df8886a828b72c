// What a page calls so that it works with no connection. docs/offline.md tells what the player sees.
import { effect } from "@preact/signals";
import { askServer } from "./device/client/ask.ts";
import { run } from "./device/client/jobs.ts";
import { fetchLanguage, findKeptLanguages, wasRemoved } from "./device/client/languages.ts";
import { followUpdates, greet, isInView } from "./updates/page/updates.ts";

export { setBusy } from "./updates/page/updates.ts";

const root = document.documentElement;

/** The page's own language. */
let wanted: string | undefined;
/** Without a service worker the pages need a connection, so nothing is fetched ahead. */
let isStarted = false;
/** One download at a time leaves a slow connection some room for the player's questions. */
let chores: Promise<unknown> = Promise.resolve();

/** Keeps the pages on the device and follows updates, once the page has loaded. */
export async function startOffline(): Promise<void> {
  void findKeptLanguages();
  // Over plain HTTP there is no `serviceWorker`.
  const { serviceWorker } = navigator;
  if (!serviceWorker) return;
  const isReturning = serviceWorker.controller !== null;
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  // With no connection this may fail, and the worker that is there serves on.
  serviceWorker.register("/sw.js").catch(() => {});
  const registration = await serviceWorker.ready;
  isStarted = true;
  followUpdates(registration, isReturning);

  const keepPages = () => void greet(registration).then(({ isKept }) => isKept && markReady("pages"));
  function catchUp(): void {
    keepPages();
    later(keepWanted);
    later(renewOthers);
  }
  effect(() => void (isInView.value && catchUp()));
  addEventListener("online", catchUp);
  // A switch can swallow a message that was on its way.
  serviceWorker.addEventListener("controllerchange", keepPages);
}

/** Fetches the page's language in the background. Call it whenever that is set. */
export function keepOffline(lang: string): void {
  if (lang === wanted) return;
  wanted = lang;
  if (isStarted) later(keepWanted);
}

/** The language for a page to start in: this one, or with no connection one that the device has. */
export async function languageAtHand(lang: string): Promise<string> {
  const kept = await findKeptLanguages();
  if (kept.length === 0 || kept.includes(lang)) return lang;
  const health = await askServer("/api/health").catch(() => undefined);
  return health ? lang : (kept.find((each) => each === root.lang) ?? kept[0] ?? lang);
}

function later(chore: () => Promise<void>): void {
  chores = chores.then(chore).catch(() => {});
}

const mayFetch = (lang: string) =>
  !(navigator as { connection?: { saveData?: boolean } }).connection?.saveData && !wasRemoved(lang);

async function keepWanted(): Promise<void> {
  const lang = wanted;
  if (!lang || !mayFetch(lang) || !(await fetchLanguage(lang))) return;
  markReady(lang);
  // Firefox would put the question to the player, so there it waits for a download that the player asks for.
  if (!navigator.userAgent.includes("Firefox")) void navigator.storage?.persist?.();
}

/** After an update, or a change of reader, the languages that were fetched ahead may lack something. */
async function renewOthers(): Promise<void> {
  const kept = await findKeptLanguages();
  if (kept.length > 0) await run("tidy");
  for (const lang of kept) if (lang !== wanted && mayFetch(lang)) await fetchLanguage(lang);
}

/** The root element lists what is ready, for whatever must wait for it. */
function markReady(name: string): void {
  root.dataset.offline = [...new Set(root.dataset.offline?.split(" ")).add(name)].join(" ");
}
