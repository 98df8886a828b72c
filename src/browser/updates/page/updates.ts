// Follows the releases. A new one waits until the player taps Reload, or until every tab has closed.
import { computed, signal } from "@preact/signals";
import { stored } from "../../storage.ts";
import { type KeepAnswer, TAKE_OVER } from "../messages.ts";

/** A newer release is on the device; this page is the first of one; or the chosen reader's pages could not be fetched. */
export type News = "updateAvailable" | "updateDone" | "readerMissing";

const { build = "" } = document.body.dataset;
const lastBuild = stored("build", 1, String);

const news = signal<News | undefined>("standsIn" in document.documentElement.dataset ? "readerMissing" : undefined);
const isBusy = signal(false);

export const shownNews = computed(() => (isBusy.value ? undefined : news.value));

export function dismissNews(): void {
  news.value = undefined;
}

/** Say true during a round. The page shows no notice then. */
export function setBusy(busy: boolean): void {
  isBusy.value = busy;
}

/** Has the newest service worker keep this reader's pages, and offers its release if that is another. */
export async function keepPages({ installing, waiting, active }: ServiceWorkerRegistration): Promise<boolean> {
  const { port1, port2 } = new MessageChannel();
  (waiting ?? active)?.postMessage({ reader: document.documentElement.lang, build }, [port2]);
  const answer = await new Promise<KeepAnswer>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  if (answer.isKept && answer.build !== build && !installing) news.value = "updateAvailable";
  return answer.isKept;
}

/** `onChange` is called when another release has come to the device, or has taken over in another tab. */
export function followUpdates(
  registration: ServiceWorkerRegistration,
  isReturning: boolean,
  onChange: () => void,
): void {
  if (lastBuild.read() !== build && lastBuild.write(build) && isReturning) news.value ??= "updateDone";
  function watch(): void {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => installing.state === "installed" && onChange());
  }
  watch();
  registration.addEventListener("updatefound", watch);
  navigator.serviceWorker.addEventListener("controllerchange", onChange);
}

export async function switchRelease(): Promise<void> {
  const { waiting } = await navigator.serviceWorker.ready;
  // Another tab may have switched already.
  if (!waiting) return location.reload();
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage(TAKE_OVER);
}
