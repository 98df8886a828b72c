// In Chromium, a switch of service workers that meets a request is put off. A navigation that meets a switch can hang.
import { TAKE_OVER } from "../service-worker/release.ts";

/** Long enough for the notice of the update to fetch its code, and for a switch to happen. */
const PAUSE_MS = 300;
const MOST_NUDGES = 3;
/** Pages come from the device, so a navigation that takes longer than this is lost. */
const LOST_AFTER_MS = 2_000;

const pause = (ms = PAUSE_MS) => new Promise((resolve) => setTimeout(resolve, ms));

async function leavesDuring(work: Promise<unknown>): Promise<boolean> {
  let isLeaving = false;
  const leave = () => {
    isLeaving = true;
  };
  addEventListener("beforeunload", leave);
  await work;
  removeEventListener("beforeunload", leave);
  return isLeaving;
}

/** Has the waiting worker take over. If that is put off, a hidden frame makes the navigation in the player's place. */
async function takeOver(registration: ServiceWorkerRegistration): Promise<void> {
  registration.waiting?.postMessage(TAKE_OVER);
  await pause();
  for (let nudges = 0; registration.waiting && nudges < MOST_NUDGES; nudges++) {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "/api/health" });
    document.body.append(frame);
    await pause();
    frame.remove();
  }
}

/** Switches to the waiting worker, and loads the page again if that has cost the player a navigation. */
export async function switchWorkers(registration: ServiceWorkerRegistration): Promise<void> {
  // A page that is being left must not switch. The next one will.
  if (await leavesDuring(pause())) return;
  const switched = new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("controllerchange", resolve, { once: true });
  });
  if (!(await leavesDuring(Promise.race([switched, takeOver(registration)])))) return;
  await pause(LOST_AFTER_MS);
  if (!registration.waiting) location.reload();
}
