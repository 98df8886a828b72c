// In Chromium, a switch of service workers that meets a request is put off. The next navigation starts it, and hangs.
import { TAKE_OVER } from "../service-worker/release.ts";

/** Long enough for the notice of the update to fetch its code, and for a switch to happen. */
const PAUSE_MS = 300;
const MOST_NUDGES = 3;

const pause = () => new Promise((resolve) => setTimeout(resolve, PAUSE_MS));

/** A page that is being left must not switch. The next one will. */
async function leavesDuringPause(): Promise<boolean> {
  let isLeaving = false;
  const leave = () => {
    isLeaving = true;
  };
  addEventListener("beforeunload", leave);
  await pause();
  removeEventListener("beforeunload", leave);
  return isLeaving;
}

/** Has the waiting worker take over. If that is put off, a hidden frame makes the navigation in the player's place. */
export async function switchWorkers(registration: ServiceWorkerRegistration): Promise<void> {
  if (await leavesDuringPause()) return;
  registration.waiting?.postMessage(TAKE_OVER);
  await pause();
  for (let nudges = 0; registration.waiting && nudges < MOST_NUDGES; nudges++) {
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "/api/health" });
    document.body.append(frame);
    await pause();
    frame.remove();
  }
}
