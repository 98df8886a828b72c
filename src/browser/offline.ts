import { dictionaryKey } from "./catalog.ts";

/** `on-request`: the browser asks to save data, and the dictionary is not on the device yet. */
export type OfflineState = "ready" | "on-request" | "unavailable";

/** The languages known to be on the device. The root element lists them, for whatever must wait for one. */
const kept = new Set<string>();

/** Has the service worker keep the pages and this language's dictionary, once the page itself has loaded. */
export async function keepOffline(lang: string, { requested = false } = {}): Promise<OfflineState> {
  try {
    if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    // Over plain HTTP there is no `serviceWorker`.
    await navigator.serviceWorker.register("/sw.js");
    const { active } = await navigator.serviceWorker.ready;
    if (savesData() && !requested && !(await caches.match(`/data/${dictionaryKey(lang)}`))) return "on-request";
    const { port1, port2 } = new MessageChannel();
    active?.postMessage({ keep: lang }, [port2]);
    const { data: isKept } = await new Promise<MessageEvent>((resolve) => {
      port1.onmessage = resolve;
    });
    if (isKept) document.documentElement.dataset.offline = [...kept.add(lang)].join(" ");
    return isKept ? "ready" : "unavailable";
  } catch {
    return "unavailable";
  }
}

function savesData(): boolean {
  return (navigator as { connection?: { saveData?: boolean } }).connection?.saveData === true;
}
