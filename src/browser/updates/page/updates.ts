// Follows the releases. A page goes on as it is until the player reloads it.
import { computed, effect, signal } from "@preact/signals";
import { stored } from "../../storage.ts";
import { ROUND_LOCK, type Welcome } from "../service-worker/release.ts";
import { switchWorkers } from "./switch.ts";

/** A newer release is on the device, or this page is the first of one. */
export type UpdateNews = "available" | "done";

const { build = "" } = document.body.dataset;
const lastBuild = stored("build", 1, String);

const news = signal<UpdateNews | undefined>(undefined);
const isBusy = signal(false);

export const isInView = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  isInView.value = !document.hidden;
});

export const updateNews = computed(() => (isBusy.value ? undefined : news.value));

export function dismissNews(): void {
  news.value = undefined;
}

/** Say true during a round. The release does not change then, and the page shows no notice. */
export function setBusy(busy: boolean): void {
  isBusy.value = busy;
}

let followed: ServiceWorkerRegistration | undefined;

// A round in a forgotten tab must not hold updates back for ever, so only a page in view holds the lock.
effect(() => {
  if (!isBusy.value || !isInView.value) return;
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(ROUND_LOCK, { mode: "shared" }, () => released).then(offerSwitch, () => {});
  return release;
});

function offerSwitch(): void {
  if (!isBusy.peek() && followed?.waiting) void switchWorkers(followed);
}

/** Has the newest service worker keep this reader's pages. */
export function greet({ waiting, active }: ServiceWorkerRegistration): Promise<Welcome> {
  const { port1, port2 } = new MessageChannel();
  (waiting ?? active)?.postMessage({ reader: document.documentElement.lang, build }, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** Call it once the page has loaded: in Chromium, a navigation that meets a switch can hang. */
export function followUpdates(registration: ServiceWorkerRegistration, isReturning: boolean): void {
  followed = registration;
  if (lastBuild.read() !== build && lastBuild.write(build) && isReturning) news.value = "done";

  async function compare(): Promise<void> {
    if (registration.installing) return;
    if ((await greet(registration)).build !== build) news.value = "available";
    offerSwitch();
  }
  function watch(): void {
    const { installing } = registration;
    installing?.addEventListener("statechange", () => installing.state === "installed" && compare());
  }
  function look(): void {
    registration.update().then(compare, offerSwitch);
  }
  registration.addEventListener("updatefound", watch);
  watch();
  // A tab that is never closed looks each time it comes into view.
  effect(() => void (isInView.value && look()));
  addEventListener("online", look);
  navigator.serviceWorker.addEventListener("controllerchange", look);
}
